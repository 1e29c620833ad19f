"""All the tables of a server. The database is the truth, and what is in memory is a cache."""

from __future__ import annotations

import asyncio
import logging
import re
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlalchemy import Connection, exc

from paleolithic.locale import _
from paleolithic.tables import play, rows, seating
from paleolithic.tables.audience import Audience
from paleolithic.tables.database import Database, unavailable
from paleolithic.tables.keys import Caller, new_code, new_id, read_code
from paleolithic.tables.notices import Notices
from paleolithic.tables.refusals import Conflict, NotFound, Refusal
from paleolithic.tables.saved import summaries
from paleolithic.tables.table import Table
from paleolithic.tables.thinker import Thinker
from paleolithic.tables.writer import Writer

SWEEP_SECONDS = 1.0
IDLE_SECONDS = 60.0
_ATTEMPTS = 20
_ID = re.compile(r"[0-9a-f]{32}")

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Held:
    table: Table | None = None
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    used: float = 0.0


class Tables:
    new_table = staticmethod(seating.new_table)

    def __init__(self, database: Database) -> None:
        self.database = database
        self.thinker = Thinker()
        self._notices = Notices(database)
        self.audience = Audience(self._notices)
        self._writer = Writer(database, self._notices)
        self._held: dict[str, _Held] = {}
        self._bots_playing: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._notices.handlers["changed"] = self._hear_of_change

    def start(self) -> None:
        self._notices.start()
        self._spawn(self._keep_sweeping())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._writer.finish()
        await self._notices.stop()
        self.thinker.close()

    @property
    def in_memory(self) -> int:
        return len(self._held)

    def known(self, table_id: str) -> Table | None:
        """The table as this process last saw it. A table with a screen on it is always known."""
        held = self._held.get(table_id)
        return held.table if held else None

    async def get(self, table_id: str) -> Table:
        """The table as it is stored now."""
        held = self._hold(table_id)
        async with held.queue:
            return await self._refresh(table_id, held)

    async def by_code(self, typed: str) -> Table:
        code = read_code(typed)
        table_id = code and await self.database.read(partial(rows.with_code, code=code))
        if not table_id:
            raise NotFound("no-such-code", _("No table has that code. Check it and try again."))
        return await self.get(table_id)

    async def in_group(self, group: str) -> list[Table]:
        ids = await self.database.read(partial(rows.in_group, group=group))
        return [await self.get(table_id) for table_id in ids]

    async def saved(self, caller: Caller, limit: int = 50, offset: int = 0) -> list[Any]:
        return await self.database.read(lambda on: summaries(on, caller, limit, offset))

    async def add(self, *new: Table) -> list[Table]:
        """Store new tables, all or none. Gives them as stored, with their codes."""
        for _attempt in range(_ATTEMPTS):
            stamped = [_stamped(table, 0) for table in new]
            with suppress(exc.IntegrityError):  # A code is in use.
                await self.database.write(partial(rows.add, new=stamped))
                for table in stamped:
                    self._made(self._hold(table.id), table)
                return stamped
        raise unavailable("database-locked")

    async def change(self, table_id: str, changed: Callable[[Table], Table]) -> Table:
        """Apply a pure function to a table, and return once the result is on disk.

        If another process changed the table first, the function runs again on what that left.
        """
        return await self._change(table_id, lambda table: rows.Change(table, changed(table)))

    async def manage(
        self, table_id: str, caller: Caller, changed: Callable[[Table], Table]
    ) -> Table:
        """A change that only the table's host may make."""

        def checked(table: Table) -> Table:
            table.require_host(caller)
            return changed(table)

        return await self.change(table_id, checked)

    async def rematch(self, table_id: str, caller: Caller) -> str:
        """The id of the same group's next game. Everyone who asks gets the same one."""

        def again(table: Table) -> rows.Change:
            table.require_member(caller)
            if not table.finished:
                raise Conflict("unfinished", _("Finish this game first."))
            if table.rematch not in (None, deleted):
                return rows.Change(table, table)
            new = _stamped(seating.rematch(table, new_id()), 0)
            return rows.Change(table, table._replace(rematch=new.id), (new,))

        earlier = (await self.get(table_id)).rematch or ""
        still_there = await self.database.read(partial(rows.revisions, ids=[earlier]))
        deleted = None if still_there else earlier
        return str((await self._change(table_id, again)).rematch)

    async def delete(self, *ids: str) -> None:
        def remove(connection: Connection) -> None:
            rows.remove(connection, ids)
            self._notices.send(connection, [("changed", table_id) for table_id in ids])

        await self.database.write(remove)
        for table_id in ids:
            with suppress(NotFound):
                await self.get(table_id)

    async def sweep(self) -> None:
        """Let idle tables go, and find bots that are due and changes that nobody announced."""
        self.audience.tidy()
        self.thinker.tidy()
        idle_since = time.monotonic() - IDLE_SECONDS
        for table_id, held in [*self._held.items()]:
            busy = held.queue.locked() or self.audience.screens(table_id)
            if not busy and (held.table is None or held.used < idle_since):
                del self._held[table_id]
        watched = [table_id for table_id in self._held if self.audience.screens(table_id)]
        due, revisions = await self.database.read(
            lambda on: (rows.with_bot_due(on), rows.revisions(on, watched))
        )
        for table_id in due:
            self._wake_bots(table_id)
        for table_id in watched:
            known = self.known(table_id)
            if known and revisions.get(table_id, known.revision + 1) > known.revision:
                self._spawn(self.get(table_id))

    def _hold(self, table_id: str) -> _Held:
        held = self._held.get(table_id)
        if held is None:
            if not _ID.fullmatch(table_id):
                raise _no_such_table()
            held = self._held[table_id] = _Held()
        held.used = time.monotonic()
        return held

    async def _refresh(self, table_id: str, held: _Held) -> Table:
        table = await self.database.read(partial(rows.load, table_id=table_id, known=held.table))
        if table is not held.table:
            held.table = table
            self.audience.wake(table_id)
        if table is None:
            raise _no_such_table()
        return table

    async def _change(self, table_id: str, propose: Callable[[Table], rows.Change]) -> Table:
        held = self._hold(table_id)
        async with held.queue:
            table = held.table or await self._refresh(table_id, held)
            for _attempt in range(_ATTEMPTS):
                # A refusal, or having nothing to do, stands only if the cache was up to date.
                try:
                    change = propose(table)
                except Refusal:
                    if await self._refresh(table_id, held) is table:
                        raise
                else:
                    if change.after == table:
                        if await self._refresh(table_id, held) is table:
                            return table
                    elif await self._commit(held, change):
                        return held.table or table
                table = await self._refresh(table_id, held)
        raise unavailable("database-locked")

    async def _commit(self, held: _Held, change: rows.Change) -> bool:
        after = _stamped(change.after, change.before.revision + 1)
        if not await self._writer.save(change._replace(after=after)):
            return False
        self._made(held, after)
        for table in change.also_new:
            self._made(self._hold(table.id), table)
        return True

    def _made(self, held: _Held, table: Table) -> None:
        if held.table is None or held.table.revision < table.revision:
            held.table = table
        self.audience.wake(table.id)
        if table.bot_due:
            self._wake_bots(table.id)
        if not table.finished and any(seat.bot == "expert" for seat in table.seats):
            self.thinker.expert.start()

    def _wake_bots(self, table_id: str) -> None:
        if table_id not in self._bots_playing:
            self._bots_playing.add(table_id)
            self._spawn(self._play_bots(table_id))

    async def _play_bots(self, table_id: str) -> None:
        """No lock is held while a bot thinks. The revision check lets in one step for each turn."""
        try:
            table = self.known(table_id)
            if not (table and table.bot_due):
                table = await self.get(table_id)
            while level := table.bot_due:
                position = table.started().position
                step = play.foregone_step(table) or await self.thinker.choose(level, position)
                table = await self.change(table_id, partial(play.bot_step, step, table.revision))
        finally:
            self._bots_playing.discard(table_id)

    def _hear_of_change(self, _sender: str, table_id: str) -> None:
        if self.audience.screens(table_id):
            self._spawn(self.get(table_id))

    async def _keep_sweeping(self) -> None:
        while True:
            await _quietly(self.sweep())
            await asyncio.sleep(SWEEP_SECONDS)

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(_quietly(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _task: work.close())


async def _quietly(work: Coroutine[Any, Any, Any]) -> None:
    """Work that nobody waits for. Whatever stops it, the next sweep starts it again."""
    try:
        await work
    except Refusal:
        pass
    except Exception:
        log.exception("Work on a table failed, and will be tried again.")


def _stamped(table: Table, revision: int) -> Table:
    """A table has a code for just as long as a guest might need one."""
    invites = not table.finished and any(seat.player == "remote" for seat in table.seats)
    code = (table.code or new_code()) if invites else None
    return table._replace(revision=revision, updated=time.time(), code=code)


def _no_such_table() -> NotFound:
    return NotFound("no-such-table", _("There is no such table. It may have been deleted."))
