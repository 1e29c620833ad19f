"""Where all that is not a table is kept, such as a profile: what a host must provide."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Protocol

Document = dict[str, Any]
"""A JSON object, with a `version` of its own."""


class Documents(Protocol):
    """Documents by owner and key. A change is whole and lasting, or raises a `Refusal`."""

    async def of(self, owner: str) -> dict[str, Document]:
        """All of an owner's documents, by key."""

    async def put(self, owner: str, key: str, content: Document) -> None: ...

    async def put_all(self, owner: str, contents: Mapping[str, Document]) -> None: ...

    async def remove(self, owner: str, *keys: str) -> None:
        """A key that is not there is passed over."""


class MemoryDocuments:
    """Documents that last as long as the process."""

    def __init__(self) -> None:
        self._owners: dict[str, dict[str, Document]] = {}

    async def of(self, owner: str) -> dict[str, Document]:
        return deepcopy(self._owners.get(owner, {}))

    async def put(self, owner: str, key: str, content: Document) -> None:
        await self.put_all(owner, {key: content})

    async def put_all(self, owner: str, contents: Mapping[str, Document]) -> None:
        self._owners.setdefault(owner, {}).update(deepcopy(dict(contents)))

    async def remove(self, owner: str, *keys: str) -> None:
        for key in keys:
            self._owners.get(owner, {}).pop(key, None)
