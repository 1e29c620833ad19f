"""What anyone who has a table's id may see: its views, its choices, its past, and the museum."""

from __future__ import annotations

import json
from collections.abc import AsyncGenerator, Callable
from functools import partial

from paleolithic import presenter
from paleolithic.calls.routes import route
from paleolithic.journey.errands import legs_at
from paleolithic.locale import _, current_language
from paleolithic.museum import find_exhibit
from paleolithic.presenter import Json, exhibits
from paleolithic.presenter.errands import for_errand
from paleolithic.presenter.views import common_view, first_unseen, you_at
from paleolithic.tables import Caller, Table, Tables
from paleolithic.tables.audience import Screen
from paleolithic.tables.refusals import Conflict, NotFound

_FEW_FRAMES = 48
_MANY_FRAMES = 1000


@route("GET", "api/tables/{id}/view")
async def read_view(
    tables: Tables, caller: Caller, id: str, since: int | None = None, line: int | None = None
) -> Json:
    """The table, for a screen that has `since` steps of `line`."""
    table = await tables.attach(id, caller)
    common = await _common(tables, table, first_unseen(table, since, line))
    return common | {"you": you_at(table, caller)}


async def follow(
    tables: Tables,
    caller: Caller,
    id: str,
    since: int | None = None,
    line: int | None = None,
    encode: Callable[[Json], str] = json.dumps,
) -> AsyncGenerator[str]:
    """A view as JSON text, at once and after every change, until the table is deleted.

    Screens share the work of all but `you`. A slow one gets only the latest, and holds up nobody.
    """
    await tables.attach(id, screen := Screen(caller))
    try:
        while table := tables.known(id):
            screen.behind.clear()
            since = first_unseen(table, since, line)
            drawn = tables.audience.rooms[id].drawn if table.length - since <= _FEW_FRAMES else {}
            if (key := (table.revision, since, current_language())) not in drawn:
                drawn[key] = encode(await _common(tables, table, since))[:-1]
            yield f'{drawn[key]},"you":{encode(you_at(table, caller))}}}'
            since, line = table.length, table.line
            await screen.behind.wait()
    finally:
        tables.audience.leave(id, screen)


async def _common(tables: Tables, table: Table, since: int) -> Json:
    draw = partial(common_view, tables.audience, table, since)
    return await tables.thinker.aside(draw) if table.length - since > _MANY_FRAMES else draw()


@route("GET", "api/tables/{id}/choices")
async def read_choices(tables: Tables, _caller: Caller, id: str) -> Json:
    table = await tables.get(id)
    return {"line": table.line, "steps": table.length, **choices_at(table)}


def choices_at(table: Table) -> Json:
    position = table.started().position
    offered = presenter.choices(position, table.players())
    return for_errand(offered, position, legs) if (legs := legs_at(table)) else offered


async def read_past(tables: Tables, caller: Caller, id: str) -> Json:
    """The whole game so far, for the replay page."""
    from paleolithic.presenter import replay  # Late, here and below: a turn does not look back.

    table = await tables.get(id)
    past = await tables.thinker.aside(partial(replay.past_game, table.game()))
    yours = table.seats_of(caller)
    return past | {"id": id, "finished": table.finished, "yours": yours, "muted": table.muted}


@route("GET", "api/tables/{id}/review")
async def read_review(tables: Tables, _caller: Caller, id: str) -> Json | None:
    """While the coach is still thinking the answer is empty, and the page asks again."""
    from paleolithic.presenter import replay

    table = await tables.get(id)
    if not table.finished:
        raise Conflict("playing", _("The coach looks at a game once it has finished."))
    if (found := await tables.thinker.review(table)) is None:
        return None
    if not found.verdicts:
        raise Conflict("no-review", _("The coach can't work out the chances in this game."))
    return await tables.thinker.aside(partial(replay.review, table.game(), found))


@route("GET", "api/exhibits/{kind}/{id}")
async def read_exhibit(_tables: Tables, _caller: Caller, kind: str, id: str) -> Json:
    if found := find_exhibit(kind, id):
        return exhibits.exhibit(found)
    raise NotFound("no-exhibit", _("The museum has no such exhibit."))
