"""Children's profiles on a server. Only the browser that made one sees it; the host may delete it.

`device/shell/profiles.js` answers the same calls on a device, where home starts no Python.
"""

from __future__ import annotations

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from pydantic import Field

from paleolithic.editions import built_in_edition
from paleolithic.locale import _
from paleolithic.presenter import Json
from paleolithic.server.access import (
    address_of,
    get_caller,
    get_database,
    get_services,
    require_host,
)
from paleolithic.server.bodies import Body, Id, Name
from paleolithic.server.storage.documents import SqlDocuments
from paleolithic.tables import names
from paleolithic.tables.documents import Document, Documents
from paleolithic.tables.refusals import Invalid, NoKey, NotFound, TooMany

router = APIRouter(include_in_schema=False)

VERSION = 1
MOST_PROFILES = 40
"""For each browser: a class that shares one tablet."""

_CARDS = "profiles "

ProfileId = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_./-]{1,100}$")]


class Card(Body):
    name: Name
    culture: Id


class Changes(Body):
    card: Card | None = None
    kept: dict[Key, Document] = Field(default_factory=dict)
    dropped: list[Key] = Field(default_factory=list)


class Profiles:
    """Those of one browser, which is known by the hash of its cookie."""

    def __init__(self, documents: Documents, browser: str) -> None:
        self._documents, self._browser = documents, browser
        self._cards = _CARDS + browser

    async def every(self) -> list[Json]:
        """The oldest first."""
        cards = await self._documents.of(self._cards)
        ids = sorted(cards, key=lambda id: cards[id]["made"])
        return [await self._whole(id, cards[id]) for id in ids]

    async def read(self, id: str) -> Json:
        return await self._whole(id, await self._card(id))

    async def make(self, id: str, card: Card, kept: dict[str, Document]) -> None:
        """Asking twice makes one."""
        cards, content = await self._documents.of(self._cards), _checked(card)
        if id not in cards and len(cards) >= MOST_PROFILES:
            message = _("There are {count} players already. Delete one first.", count=MOST_PROFILES)
            raise TooMany("too-many-profiles", message)
        await self._documents.put(self._cards, id, {"made": time.time()} | content)
        try:
            await self.change(id, Changes(kept=kept))
        except (Invalid, TooMany):
            if id not in cards:
                await self.delete(id)
            raise

    async def change(self, id: str, changes: Changes) -> None:
        before = await self._card(id)
        card = changes.card and before | _checked(changes.card)
        if not all(type(each.get("version")) is int for each in changes.kept.values()):
            raise Invalid("bad-document", _("That can't be kept: it has no version."))
        await self._documents.put_all(self._owner(id), changes.kept)
        await self._documents.remove(self._owner(id), *changes.dropped)
        if id not in await self._documents.of(self._cards):  # It was deleted meanwhile.
            await self.delete(id)
            raise _no_such_profile()
        if card:
            await self._documents.put(self._cards, id, card)

    async def delete(self, id: str) -> None:
        """The card goes between two sweeps, so neither a crash nor a late write leaves a thing."""
        await self._empty(id)
        await self._documents.remove(self._cards, id)
        await self._empty(id)

    async def _empty(self, id: str) -> None:
        await self._documents.remove(self._owner(id), *await self._documents.of(self._owner(id)))

    def _owner(self, id: str) -> str:
        return f"profile {self._browser} {id}"

    async def _card(self, id: str) -> Document:
        if card := (await self._documents.of(self._cards)).get(id):
            return card
        raise _no_such_profile()

    async def _whole(self, id: str, card: Document) -> Json:
        return _shown(id, card) | {"kept": await self._documents.of(self._owner(id))}


def _shown(id: str, card: Document) -> Json:
    return {"id": id, "name": card["name"], "culture": card["culture"]}


def _checked(card: Card) -> Document:
    name = names.tidy(card.name)
    if not name or card.culture not in built_in_edition().cultures:
        raise Invalid("bad-profile", _("A player needs a nickname and one of the six animals."))
    return {"version": VERSION, "name": name, "culture": card.culture}


def _no_such_profile() -> NotFound:
    return NotFound("no-such-profile", _("This player has been deleted."))


async def _own(request: Request) -> Profiles:
    browser = get_caller(request).key
    if request.method != "GET":
        if not browser:
            raise NoKey("no-cookie", _("Allow cookies for this site, so that it knows you again."))
        get_services(request).limits.documents.spend(address_of(request))
    return Profiles(SqlDocuments(get_database(request)), browser or "")


Own = Annotated[Profiles, Depends(_own)]


class NewProfile(Body):
    card: Card
    kept: dict[Key, Document] = Field(default_factory=dict)


@router.get("/api/me/profiles")
async def list_own(own: Own) -> Json:
    return {"profiles": await own.every()}


@router.get("/api/me/profiles/{id}")
async def read_own(own: Own, id: ProfileId) -> Json:
    return await own.read(id)


@router.put("/api/me/profiles/{id}")
async def make(request: Request, own: Own, id: ProfileId, body: NewProfile) -> Json:
    get_services(request).limits.profiles.spend(address_of(request))
    await own.make(id, body.card, body.kept)
    return await own.read(id)


@router.patch("/api/me/profiles/{id}", status_code=204)
async def change(own: Own, id: ProfileId, body: Changes) -> None:
    await own.change(id, body)


@router.delete("/api/me/profiles/{id}", status_code=204)
async def delete_own(own: Own, id: ProfileId) -> None:
    await own.delete(id)


@router.get("/api/profiles", dependencies=[Depends(require_host)])
async def list_all(request: Request) -> Json:
    """The newest first, with none of what they keep."""
    own = f"{_CARDS}{get_caller(request).key}"
    cards = await SqlDocuments(get_database(request)).under(_CARDS)
    listed = [
        _shown(id, card) | {"made": card["made"], "here": owner == own} for owner, id, card in cards
    ]
    return {"profiles": sorted(listed, key=lambda each: -each["made"])}


@router.delete("/api/profiles/{id}", status_code=204, dependencies=[Depends(require_host)])
async def delete_any(request: Request, id: ProfileId) -> None:
    documents = SqlDocuments(get_database(request))
    for owner, key, _card in await documents.under(_CARDS):
        if key == id:
            await Profiles(documents, owner.removeprefix(_CARDS)).delete(id)
