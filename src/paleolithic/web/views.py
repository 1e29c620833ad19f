"""A table as one screen sees it."""

from __future__ import annotations

from typing import Any

from pydantic_core import to_json
from starlette.requests import HTTPConnection

from paleolithic.locale import Language, using
from paleolithic.tables import Caller, Table
from paleolithic.tables.audience import Audience
from paleolithic.tables.undo import last_decision
from paleolithic.web.access import get_caller, get_services
from paleolithic.web.presenter import frame, state

Json = dict[str, Any]


def view_of(request: HTTPConnection, table: Table, since: int | None = None) -> Json:
    """With frames for the steps after the first `since`, or with none."""
    audience = get_services(request).tables.audience
    since = table.length if since is None else since
    return {**_common(audience, table, since), "you": you_at(table, get_caller(request))}


def view_text(
    audience: Audience, table: Table, caller: Caller, since: int, language: Language
) -> str:
    """The same as JSON. All but `you` is worked out once for the screens that are in step."""
    room = audience.rooms.get(table.id)
    drawn, key = room.drawn if room else {}, (table.revision, since, language)
    common = drawn.get(key)
    if common is None:
        with using(language):
            common = to_json(_common(audience, table, since)).decode()[:-1]
        if since:  # A whole game's frames are too large to keep.
            drawn[key] = common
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
        "state": state(history.position) if history else None,
    }
