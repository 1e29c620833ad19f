"""Who is looking at each table, on this process and on others. None of it is stored."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field
from typing import Any, Protocol

from paleolithic.tables.keys import Caller
from paleolithic.tables.notices import Notices
from paleolithic.tables.table import Table

POLL_SECONDS = 6.0
"""How long a screen that polls counts as connected after it last asked."""
_REPEAT_SECONDS = 8.0
_RUMOUR_SECONDS = 20.0
_REACTION_SECONDS = 5.0
_HOST = "host"


class Screen(Protocol):
    """Something that shows a table. It is only told to look again, and must not block."""

    caller: Caller

    def wake(self) -> None: ...


@dataclass(slots=True)
class Room:
    screens: set[Screen] = field(default_factory=set)
    polling: dict[str, float] = field(default_factory=dict)
    """Until when each mark counts."""
    elsewhere: dict[str, tuple[float, list[str]]] = field(default_factory=dict)
    """For each other process: until when its word counts, and the marks that it sees."""
    present: frozenset[str] = frozenset()
    reactions: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    drawn: dict[Any, Any] = field(default_factory=dict)
    """Work that screens share. It is emptied whenever they are woken."""

    def here(self) -> set[str]:
        marks = (mark for screen in self.screens for mark in _marks(screen.caller))
        return {*marks, *self.polling}


class Audience:
    def __init__(self, notices: Notices) -> None:
        self.rooms: dict[str, Room] = {}
        self._notices = notices
        self._repeated = 0.0
        notices.handlers |= {
            "present": self._hear_who_is_present,
            "reaction": self._hear_reaction,
            "listening": lambda _sender: notices.post("roll-call"),
            "roll-call": lambda _sender: self._repeat(),
        }

    def enter(self, table_id: str, screen: Screen) -> Room:
        room = self._room(table_id)
        room.screens.add(screen)
        self._tell(table_id, room)
        return room

    def leave(self, table_id: str, screen: Screen) -> None:
        room = self._room(table_id)
        room.screens.discard(screen)
        self._tell(table_id, room)

    def polled(self, table: Table, caller: Caller) -> None:
        if table.includes(caller):
            room, marks = self._room(table.id), _marks(caller)
            arrived = any(mark not in room.polling for mark in marks)
            room.polling |= dict.fromkeys(marks, time.monotonic() + POLL_SECONDS)
            if arrived:
                self._tell(table.id, room)

    def connected(self, table: Table) -> list[bool]:
        """For each seat, whether its person has the table open. A computer always has."""
        room = self.rooms.get(table.id)
        present = room.present if room else frozenset()
        hosting = not present.isdisjoint([_HOST, _mark(table.key), _mark(table.device)])
        return [
            _mark(seat.holder) in present
            if seat.player == "remote"
            else hosting or seat.player != "local"
            for seat in table.seats
        ]

    def screens(self, table_id: str) -> int:
        room = self.rooms.get(table_id)
        return len(room.screens) if room else 0

    def wake(self, table_id: str) -> None:
        if room := self.rooms.get(table_id):
            room.drawn.clear()
            for screen in room.screens:
                screen.wake()

    def react(self, table_id: str, seat: int, reaction: str) -> None:
        made = {"id": secrets.token_hex(4), "seat": seat, "reaction": reaction}
        self._notices.post("reaction", table_id, made)
        self._hear_reaction("", table_id, made)

    def reactions(self, table_id: str) -> list[dict[str, Any]]:
        """The last few seconds' reactions, so that a screen that polls sees them too."""
        room = self.rooms.get(table_id)
        return [made for _until, made in room.reactions] if room else []

    def tidy(self) -> None:
        """Forget what has run out, and remind other processes of what has not."""
        now = time.monotonic()
        for table_id, room in [*self.rooms.items()]:
            room.reactions = [item for item in room.reactions if item[0] > now]
            polling = {mark: until for mark, until in room.polling.items() if until > now}
            elsewhere = {name: word for name, word in room.elsewhere.items() if word[0] > now}
            if (polling, elsewhere) != (room.polling, room.elsewhere):
                room.polling, room.elsewhere = polling, elsewhere
                self._tell(table_id, room)
            if not (room.screens or room.present or room.reactions):
                del self.rooms[table_id]
        if now > self._repeated + _REPEAT_SECONDS:
            self._repeat()

    def _room(self, table_id: str) -> Room:
        return self.rooms.get(table_id) or self.rooms.setdefault(table_id, Room())

    def _tell(self, table_id: str, room: Room) -> None:
        self._notices.post("present", table_id, [*room.here()])
        self._recount(table_id, room)

    def _repeat(self) -> None:
        self._repeated = time.monotonic()
        for table_id, room in self.rooms.items():
            if here := room.here():
                self._notices.post("present", table_id, [*here])

    def _recount(self, table_id: str, room: Room) -> None:
        present = frozenset(room.here().union(*(word[1] for word in room.elsewhere.values())))
        if present != room.present:
            room.present = present
            self.wake(table_id)

    def _hear_who_is_present(self, sender: str, table_id: str, marks: list[str]) -> None:
        room = self._room(table_id)
        room.elsewhere[sender] = (time.monotonic() + _RUMOUR_SECONDS, marks)
        self._recount(table_id, room)

    def _hear_reaction(self, _sender: str, table_id: str, made: dict[str, Any]) -> None:
        self._room(table_id).reactions.append((time.monotonic() + _REACTION_SECONDS, made))
        self.wake(table_id)


def _mark(key: str | None) -> str:
    """Enough of a hashed key to tell devices apart, and short enough for a notice."""
    return (key or "")[:12]


def _marks(caller: Caller) -> list[str]:
    return [mark for mark in (_mark(caller.key), _HOST if caller.is_host else "") if mark]
