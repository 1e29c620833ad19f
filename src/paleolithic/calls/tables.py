"""Making, reading, listing and deleting tables.

The first two calls have no route: a host first finds the edition, or takes in the file.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from paleolithic import presenter
from paleolithic.calls.routes import File, route
from paleolithic.calls.seats import known_players, new_seat, require_player
from paleolithic.locale import _
from paleolithic.presenter import Json
from paleolithic.presenter.views import saved_game, standing
from paleolithic.rules import Edition, Game, Rules
from paleolithic.tables import Caller, Table, Tables, TableSeat, names, play, seating
from paleolithic.tables.keys import hashed, new_key
from paleolithic.tables.players import COMPANION, LEVEL_NAMES, level_of
from paleolithic.tables.refusals import Forbidden, Invalid

if TYPE_CHECKING:
    from paleolithic.files import Sitting

GUEST_RECORD_STEPS = 10_000
_PERSON = "person"
_MOST_LISTED, _FURTHEST = 200, 10**9


async def create_table(
    tables: Tables,
    caller: Caller,
    edition: Edition,
    *,
    rules: Json,
    seats: Sequence[Json],
    table_id: str | None = None,
) -> Json:
    seated = [new_seat(**seat) for seat in seats]
    for seat in seated:
        require_player(tables, seat.player)
    table = seating.new_table(edition, Rules(**rules), seated, caller)
    return await add_table(tables, table, table_id)


async def open_record(
    tables: Tables, caller: Caller, content: bytes, players: str = "", ask: bool = False
) -> Json:
    """Make a table that carries on from a record. `players` is as `local,normal`.

    With none, the record says who plays. If it does not, people do; or, with `ask`, no table is
    made and the answer is the record's `seats`, for a page to ask about.
    """
    from paleolithic import files  # Late, here and below: a turn reads and writes no file.

    try:
        game, sitting = await tables.thinker.aside(partial(files.read_sitting, content))
    except files.FileError as error:
        raise Invalid("bad-record", _wrong_kind(content) or str(error)) from None
    if len(game.steps) > GUEST_RECORD_STEPS and not caller.is_host:
        message = _(
            "Only the host can open a game of over {count} steps.", count=GUEST_RECORD_STEPS
        )
        raise Invalid("too-long", message)
    kinds = players.split(",") if players else _recorded_players(sitting)
    if ask and not kinds:
        return {"seats": _unassigned(game)}
    kinds = kinds or ["local"] * len(game.seats)
    if len(kinds) != len(game.seats) or not set(kinds) <= {*known_players(tables), COMPANION}:
        message = _(
            "This game needs a player for each of its {count} seats.", count=len(game.seats)
        )
        raise Invalid("bad-players", message)
    seats = [
        TableSeat(seat.name, seat.culture, kind)
        for seat, kind in zip(game.seats, kinds, strict=True)
    ]
    replayed = partial(seating.new_table, game.edition, game.rules, seats, caller, steps=game.steps)
    table = await tables.thinker.aside(replayed)
    return await add_table(tables, play.end(table) if sitting.ended else table)


def _wrong_kind(content: bytes) -> str | None:
    """A parent who picks the wrong file needs no parser's words."""
    from paleolithic.files.syntax import names_format

    if names_format(content, "backup"):
        return _("This is a tablet's backup. Choose “Restore a backup” there.")
    if names_format(content, ""):
        return None
    return _("This is not the record of a game. A table's menu saves one, as a .json file.")


def _recorded_players(sitting: Sitting) -> list[str]:
    """Empty unless every one is known: a newer version may have other levels."""
    kinds = ["local" if player == _PERSON else player for player in sitting.players]
    return kinds if set(sitting.players) <= {_PERSON, COMPANION, *LEVEL_NAMES} else []


def _unassigned(game: Game) -> list[Json]:
    cultures = {culture["id"]: culture for culture in presenter.cultures(game.edition)}
    shown = names.told_apart([names.tidy(seat.name) for seat in game.seats])
    return [
        {"name": name, "culture": cultures[seat.culture]}
        for seat, name in zip(game.seats, shown, strict=True)
    ]


async def add_table(tables: Tables, table: Table, table_id: str | None = None) -> Json:
    """`table_id` is for a host whose page has gone ahead to the table. Asking twice makes one."""
    if table_id and await tables.store.load(table_id):
        return {"id": table_id}
    key, table = new_key(), table._replace(id=table_id or table.id)
    await tables.add(table._replace(key=hashed(key)))
    return {"id": table.id, "key": key}


@route("GET", "api/me/tables")
async def list_tables(tables: Tables, caller: Caller, limit: int = 50, offset: int = 0) -> Json:
    if not (0 < limit <= _MOST_LISTED and 0 <= offset <= _FURTHEST):
        raise Invalid("bad-request", f"limit: 1 to {_MOST_LISTED}; offset: 0 to {_FURTHEST}")
    return {"tables": [*map(saved_game, await tables.store.summaries(caller, limit, offset))]}


@route("GET", "api/tables/{id}")
async def read_table(tables: Tables, _caller: Caller, id: str) -> Json:
    """How a table stands. `position` is null until the game starts."""
    return standing(await tables.get(id))


@route("GET", "api/tables/{id}/record")
async def read_record(tables: Tables, _caller: Caller, id: str) -> File:
    """The game so far, as a record file."""
    from paleolithic import files

    table = await tables.get(id)
    name = time.strftime("paleolithic-%Y-%m-%d-%H%M.json", time.localtime(table.updated))
    written = {"local": _PERSON, "remote": _PERSON, COMPANION: COMPANION}
    players = tuple(written.get(seat.player) or level_of(seat.player) for seat in table.seats)
    sitting = files.Sitting(players, table.status == "ended")
    return File(name, files.record_text(table.game(), sitting), "application/json")


@route("DELETE", "api/tables/{id}")
async def delete_table(tables: Tables, caller: Caller, id: str) -> None:
    """Delete a table with its seats, names and steps. Needs its key."""
    (await tables.get(id)).require_host(caller)
    await tables.delete(id)


@route("POST", "api/tables/{id}/end")
async def end_table(tables: Tables, caller: Caller, id: str) -> Json:
    """Stop a game early. Needs the table's key."""
    return standing(await tables.manage(id, caller, play.end))


@route("PATCH", "api/tables/{id}")
async def change_settings(
    tables: Tables,
    caller: Caller,
    id: str,
    *,
    paused: bool | None = None,
    reactions: bool | None = None,
    last_round: bool | None = None,
) -> Json:
    def change(table: Table) -> Table:
        if paused is not None:
            table = play.pause(table, paused)
        if last_round is not None:
            table = play.finish_round(table, last_round)
        return table if reactions is None else table._replace(reactions=reactions)

    return standing(await tables.manage(id, caller, change))


@route("POST", "api/tables/{id}/rematch")
async def rematch(tables: Tables, caller: Caller, id: str) -> Json:
    table = await tables.get(id)
    if not table.in_lesson:
        return {"id": await tables.rematch(id, caller)}
    table.require_member(caller)
    if table.rematch is None:
        raise Forbidden("in-lesson", _("Your teacher decides when to play again."))
    return {"id": table.rematch}
