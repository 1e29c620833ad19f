"""The lobby, and looking after seats during a game."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import Field

from paleolithic.rules import MAX_PLAYERS
from paleolithic.tables import Caller, Table, seating
from paleolithic.tables.table import Level, Player
from paleolithic.web.access import CallerDep, TablesDep
from paleolithic.web.api.bodies import PROBLEMS, Body, Id, Name, SeatBody, Standing, standing

router = APIRouter(prefix="/api/tables/{id}", responses=PROBLEMS)


class StartBody(Body):
    empty_seats: Literal["remove", "easy", "normal", "expert"] = "remove"


class OrderBody(Body):
    order: list[int] = Field(max_length=MAX_PLAYERS)


class SeatChange(Body):
    name: Name | None = None
    culture: Id | None = None
    player: Player | None = None


class StandInBody(Body):
    bot: Level | None


@router.post("/start", response_model=Standing)
async def start_game(
    id: str, tables: TablesDep, caller: CallerDep, body: StartBody | None = None
) -> Response:
    """Start a waiting table. Its empty seats are removed, or go to a bot. Needs the table's key."""
    empty = (body or StartBody()).empty_seats
    stand_in = None if empty == "remove" else empty
    return standing(await tables.manage(id, caller, lambda table: seating.start(table, stand_in)))


@router.put("/order", include_in_schema=False)
async def reorder(id: str, body: OrderBody, tables: TablesDep, caller: CallerDep) -> Response:
    return standing(await tables.manage(id, caller, lambda now: seating.reorder(now, body.order)))


@router.post("/seats", include_in_schema=False)
async def add_seat(id: str, body: SeatBody, tables: TablesDep, caller: CallerDep) -> Response:
    return standing(await tables.manage(id, caller, lambda now: seating.add_seat(now, body.seat())))


@router.delete("/seats/{seat}", include_in_schema=False)
async def remove_seat(id: str, seat: int, tables: TablesDep, caller: CallerDep) -> Response:
    return standing(await tables.manage(id, caller, lambda table: seating.remove_seat(table, seat)))


@router.patch("/seats/{seat}", include_in_schema=False)
async def change_seat(
    id: str, seat: int, body: SeatChange, tables: TablesDep, caller: CallerDep
) -> Response:
    def change(table: Table) -> Table:
        _require_own_or_host(table, caller, seat)
        if body.player or table.in_lesson:
            table.require_host(caller)
        if body.player:
            table = seating.set_player(table, seat, body.player)
        return seating.describe(table, seat, body.name, body.culture)

    return standing(await tables.change(id, change))


@router.post("/seats/{seat}/release", include_in_schema=False)
async def release_seat(id: str, seat: int, tables: TablesDep, caller: CallerDep) -> Response:
    def change(table: Table) -> Table:
        _require_own_or_host(table, caller, seat)
        if table.in_lesson:
            table.require_host(caller)
        return seating.release(table, seat)

    return standing(await tables.change(id, change))


@router.put("/seats/{seat}/stand-in", include_in_schema=False)
async def set_stand_in(
    id: str, seat: int, body: StandInBody, tables: TablesDep, caller: CallerDep
) -> Response:
    def change(table: Table) -> Table:
        _require_own_or_host(table, caller, seat)
        if body.bot:
            table.require_host(caller)
        return seating.set_stand_in(table, seat, body.bot)

    return standing(await tables.change(id, change))


def _require_own_or_host(table: Table, caller: Caller, seat: int) -> None:
    if seat not in table.seats_of(caller):
        table.require_host(caller)
