"""Making, reading, listing and deleting tables."""

from __future__ import annotations

import asyncio
import time
from typing import Annotated, Any, cast, get_args

from fastapi import APIRouter, Depends, Query, Request, Response

from paleolithic import files
from paleolithic.locale import _
from paleolithic.rules import Rules
from paleolithic.tables import Table, TableSeat, play
from paleolithic.tables.keys import hashed, new_key
from paleolithic.tables.refusals import Invalid
from paleolithic.tables.table import Player, not_allowed
from paleolithic.web.access import (
    CallerDep,
    TablesDep,
    address_of,
    get_caller,
    get_services,
    require_host,
)
from paleolithic.web.api.bodies import PROBLEMS, Body, Created, NewTable, Standing, standing
from paleolithic.web.limits import GUEST_RECORD_STEPS
from paleolithic.web.saved_editions import find_edition

router = APIRouter(prefix="/api", responses=PROBLEMS)

Limit = Annotated[int, Query(ge=1, le=200)]
Offset = Annotated[int, Query(ge=0, le=10**9)]


class Settings(Body):
    paused: bool | None = None
    reactions: bool | None = None
    last_round: bool | None = None


async def may_create(request: Request) -> None:
    services, caller = get_services(request), get_caller(request)
    if caller.is_host:
        return
    if services.options.require_key:
        raise not_allowed(caller, "not-host", _("On this server only the host starts new games."))
    services.limits.tables.spend(address_of(request))


@router.post("/tables", status_code=201, dependencies=[Depends(may_create)])
async def create_table(
    request: Request, body: NewTable, tables: TablesDep, caller: CallerDep
) -> Created:
    """Make a table. With no `remote` seat, its game starts at once."""
    edition = await find_edition(request, body.edition)
    rules, seats = Rules(**body.rules.model_dump()), [seat.seat() for seat in body.seats]
    return await _add(tables, tables.new_table(edition, rules, seats, caller))


@router.post(
    "/records", status_code=201, dependencies=[Depends(may_create)], include_in_schema=False
)
async def open_record(
    request: Request, tables: TablesDep, caller: CallerDep, players: str = ""
) -> Created:
    """Make a table that carries on from the record in the body."""
    if not caller.is_host:
        get_services(request).limits.records.spend(address_of(request))
    try:
        game = await asyncio.to_thread(files.read_record, await request.body())
    except files.FileError as error:
        raise Invalid("bad-record", str(error)) from None
    if len(game.steps) > GUEST_RECORD_STEPS and not caller.is_host:
        message = _(
            "Only the host can open a game of over {count} steps.", count=GUEST_RECORD_STEPS
        )
        raise Invalid("too-long", message)
    kinds = players.split(",") if players else ["local"] * len(game.seats)
    if len(kinds) != len(game.seats) or not set(kinds) <= set(get_args(Player)):
        message = _(
            "This game needs a player for each of its {count} seats.", count=len(game.seats)
        )
        raise Invalid("bad-players", message)
    seats = [
        TableSeat(seat.name, seat.culture, cast(Player, kind))
        for seat, kind in zip(game.seats, kinds, strict=True)
    ]
    table = await asyncio.to_thread(
        tables.new_table, game.edition, game.rules, seats, caller, steps=game.steps
    )
    return await _add(tables, table)


async def _add(tables: TablesDep, table: Table) -> Created:
    key = new_key()
    await tables.add(table._replace(key=hashed(key)))
    return Created(id=table.id, key=key)


@router.get("/tables", dependencies=[Depends(require_host)], include_in_schema=False)
@router.get("/me/tables", include_in_schema=False)
async def list_tables(
    tables: TablesDep, caller: CallerDep, limit: Limit = 50, offset: Offset = 0
) -> dict[str, Any]:
    return {"tables": await tables.saved(caller, limit, offset)}


@router.get("/tables/{id}", response_model=Standing)
async def read_table(id: str, tables: TablesDep) -> Response:
    """How a table stands. `position` is null until the game starts."""
    return standing(await tables.get(id))


@router.get("/tables/{id}/record", response_model=dict[str, Any])
async def read_record(id: str, tables: TablesDep) -> Response:
    """The game so far, as a record file."""
    table = await tables.get(id)
    name = time.strftime("paleolithic-%Y-%m-%d-%H%M.json", time.localtime(table.updated))
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(files.record_text(table.game()), 200, headers, "application/json")


@router.delete("/tables/{id}", status_code=204)
async def delete_table(id: str, tables: TablesDep, caller: CallerDep) -> None:
    """Delete a table with its seats, names and steps. Needs its key."""
    (await tables.get(id)).require_host(caller)
    await tables.delete(id)


@router.post("/tables/{id}/end", response_model=Standing)
async def end_table(id: str, tables: TablesDep, caller: CallerDep) -> Response:
    """Stop a game early. Needs the table's key."""
    return standing(await tables.manage(id, caller, play.end))


@router.patch("/tables/{id}", include_in_schema=False)
async def change_settings(
    id: str, body: Settings, tables: TablesDep, caller: CallerDep
) -> Response:
    def change(table: Table) -> Table:
        if body.paused is not None:
            table = play.pause(table, body.paused)
        if body.last_round is not None:
            table = play.finish_round(table, body.last_round)
        return table if body.reactions is None else table._replace(reactions=body.reactions)

    return standing(await tables.manage(id, caller, change))


@router.post("/tables/{id}/rematch", include_in_schema=False)
async def rematch(
    request: Request, id: str, tables: TablesDep, caller: CallerDep
) -> dict[str, str]:
    if not caller.is_host:
        get_services(request).limits.tables.spend(address_of(request))
    return {"id": await tables.rematch(id, caller)}
