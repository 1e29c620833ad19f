"""The server's Documents. Anyone who can reach a server may write some, so they are bounded."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects import postgresql, sqlite

from paleolithic.locale import _
from paleolithic.server.storage.database import Database
from paleolithic.server.storage.schema import documents
from paleolithic.tables.documents import Document
from paleolithic.tables.refusals import Invalid, TooMany

DOCUMENT_BYTES = 2000
MOST_DOCUMENTS = 1000
"""For each owner."""


class SqlDocuments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, owner: str) -> dict[str, Document]:
        query = select(documents.c.key, documents.c.content).where(documents.c.owner == owner)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return {key: json.loads(content) for key, content in rows}

    async def under(self, prefix: str) -> list[tuple[str, str, Document]]:
        """Each document of every owner whose name starts so, after its owner and its key."""
        query = select(documents).where(documents.c.owner.startswith(prefix, autoescape=True))
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [(row.owner, row.key, json.loads(row.content)) for row in rows]

    async def put(self, owner: str, key: str, content: Document) -> None:
        await self.put_all(owner, {key: content})

    async def put_all(self, owner: str, contents: Mapping[str, Document]) -> None:
        rows = [
            {"owner": owner, "key": key, "content": _text_of(content), "updated": time.time()}
            for key, content in contents.items()
        ]
        insert = (postgresql if self._database.is_postgresql else sqlite).insert(documents)
        newer = {name: insert.excluded[name] for name in ("content", "updated")}
        upsert = insert.on_conflict_do_update(index_elements=["owner", "key"], set_=newer)
        count = select(func.count()).where(documents.c.owner == owner)

        def write(connection: Connection) -> None:
            if self._database.is_postgresql:  # Or two processes could each take the last place.
                connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(owner))))
            connection.execute(upsert, rows)
            if connection.execute(count).scalar_one() > MOST_DOCUMENTS:
                message = _("No more can be kept: the limit is {count}.", count=MOST_DOCUMENTS)
                raise TooMany("too-many-documents", message)

        if rows:
            await self._database.write(write)

    async def remove(self, owner: str, *keys: str) -> None:
        delete = documents.delete().where(documents.c.owner == owner, documents.c.key.in_(keys))
        if keys:
            await self._database.write(lambda connection: connection.execute(delete))


def _text_of(content: Document) -> str:
    try:
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
        size = len(text.encode())
    except (ValueError, RecursionError):
        raise Invalid("bad-document", _("That can't be kept: it is not plain JSON.")) from None
    if size > DOCUMENT_BYTES:
        message = _("That is too large. The limit is {size} KB.", size=DOCUMENT_BYTES // 1000)
        raise Invalid("document-too-large", message)
    return text
