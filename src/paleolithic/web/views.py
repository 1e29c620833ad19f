"""A table as one screen sees it."""

from __future__ import annotations

import asyncio
from typing import Any

from pydantic_core import to_json

from paleolithic.locale import Language, using
from paleolithic.tables import Caller, Table
from paleolithic.tables.audience import Audience
from paleolithic.tables.undo import last_decision
from paleolithic.web.presenter import frame

Json = dict[str, Any]


_FEW_FRAMES = 48
_MANY_FRAMES = 1000


async def view_text(
    audience: Audience, table: Table, caller: Caller, since: int, language: Language
) -> str:
    """JSON, with a frame for each step after `since`. Screens share the work of all but `you`."""
    room, frames = audience.rooms.get(table.id), table.length - since
    drawn = room.drawn if room and frames <= _FEW_FRAMES else {}
    common = drawn.get(key := (table.revision, since, language))
    if common is None:
        with using(language):
            if frames > _MANY_FRAMES:
                whole = await asyncio.to_thread(_common, audience, table, since)
            else:
                whole = _common(audience, table, since)
        common = drawn[key] = to_json(whole).decode()[:-1]
    return f'{common},"you":{to_json(you_at(table, caller)).decode()}}}'


def first_unseen(table: Table, since: int | None, line: int | None) -> int:
    """Where the frames start for a screen that has `since` steps of `line`."""
    if since is None:
        return table.length
    return since if line in (None, table.line) and since <= table.length else 0


def seats_at(audience: Audience, table: Table) -> list[Json]:
    return [
        {
            "name": seat.name,
            "culture": seat.culture,
            "player": seat.player,
            "open": seat.open,
            "stand_in": seat.stand_in,
            "connected": connected,
        }
        for seat, connected in zip(table.seats, audience.connected(table), strict=True)
    ]


def you_at(table: Table, caller: Caller) -> Json:
    seats, host = table.seats_of(caller), table.hosted_by(caller)
    return {
        "seats": seats,
        "host": host,
        "can_undo": table.undo is None and last_decision(table, seats) is not None,
        "code": table.code if host or seats else None,
    }


def _common(audience: Audience, table: Table, since: int) -> Json:
    history, players, undo = table.history, table.players(), table.undo
    return {
        "id": table.id,
        "revision": table.revision,
        "status": table.status,
        "line": table.line,
        "steps": table.length,
        "paused": table.paused,
        "last_round": table.last_round,
        "reactions": table.reactions,
        "reacted": audience.reactions(table.id),
        "rematch": table.rematch,
        "rules": table.rules._asdict(),
        "seats": seats_at(audience, table),
        "undo": undo and {"seat": undo.seat, "waiting": undo.waiting},
        "since": since,
        "frames": [frame(moment, players) for moment in history.moments(since)] if history else [],
    }
