"""Group commit: all the changes that are waiting share one transaction, and one sync to disk."""

from __future__ import annotations

import asyncio
from functools import partial

from sqlalchemy import Connection, exc

from paleolithic.tables import rows
from paleolithic.tables.database import Database, unavailable
from paleolithic.tables.notices import Notices
from paleolithic.tables.refusals import Unavailable

_Waiting = list[tuple[rows.Change, "asyncio.Future[bool]"]]


class Writer:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database = database
        self._notices = notices
        self._waiting: _Waiting = []
        self._task: asyncio.Task[None] | None = None

    async def save(self, change: rows.Change) -> bool:
        """True once the change is on disk, or False if something else got there first."""
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, saved))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        try:
            return await saved
        except Unavailable as error:
            raise unavailable(error.code) from None  # Again, in this caller's language.

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: _Waiting) -> None:
        outcome: set[str] | Exception
        try:
            outcome = await self._database.write(partial(self._save, [item[0] for item in batch]))
        except exc.IntegrityError:
            # A new code is already in use. Only the change that picked it needs to try again.
            if len(batch) > 1:
                for item in batch:
                    await self._commit([item])
                return
            outcome = set()
        except Exception as error:
            outcome = error
        for change, saved in batch:
            if saved.cancelled():
                continue
            if isinstance(outcome, Exception):
                saved.set_exception(outcome)
            else:
                saved.set_result(change.after.id in outcome)

    def _save(self, changes: list[rows.Change], connection: Connection) -> set[str]:
        saved = rows.save(connection, changes)
        self._notices.send(connection, [("changed", table_id) for table_id in saved])
        return saved
