"""The host inside the worker: it answers one page's messages, as the server answers requests."""

from __future__ import annotations

import asyncio
import importlib
import json
import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from typing import Any
from urllib.parse import parse_qsl, unquote

from paleolithic import calls
from paleolithic.calls.looking import follow
from paleolithic.device import pages
from paleolithic.device.site import CAN, DeviceSite
from paleolithic.device.store import DeviceDocuments, DeviceStore, Shelf
from paleolithic.device.table_document import OWNER
from paleolithic.editions import BUILT_IN, built_in_edition
from paleolithic.locale import _, using
from paleolithic.presenter import Json
from paleolithic.rules import Edition, build_edition
from paleolithic.tables import Tables
from paleolithic.tables.refusals import NotFound, Refusal
from paleolithic.tables.service import quietly
from paleolithic.tables.thinker import PlainThinker

_LOOK_SECONDS = 3.0
_HOLLOW_NAMES = {page.template: name for name, page in pages.HOLLOW.items()}

log = logging.getLogger(__name__)


class Host:
    """`post` takes JSON to the page. `fetch_rest` installs what a turn does not need."""

    def __init__(
        self,
        settings: Json,
        shelf: Shelf,
        post: Callable[[str], object],
        fetch_rest: Callable[[], Awaitable[bool]],
    ) -> None:
        self.store, self.documents = DeviceStore(shelf), DeviceDocuments(shelf)
        self.tables = Tables(self.store, PlainThinker())
        self.site = DeviceSite(settings["version"])
        self._language, self._editions = settings["language"], settings["editions"]
        self._post, self._fetch_rest = post, fetch_rest
        self._answering: dict[int, asyncio.Task[None]] = {}

    def edition(self, key: str | None) -> Edition:
        """The build has checked those that came with the site."""
        if not key or key == BUILT_IN:
            return built_in_edition()
        if key not in self._editions:
            raise NotFound("no-such-edition", _("This site has no such edition."))
        return build_edition(self._editions[key])

    def editions(self) -> list[tuple[str, Edition]]:
        return [(key, self.edition(key)) for key in (BUILT_IN, *self._editions)]

    def hear(self, text: str, file: Any = None) -> None:
        """Take a message. Each answer to it has its `number`. `file` is a `Uint8Array`."""
        message = json.loads(text)
        number = message["number"]
        if message["kind"] == "leave":
            if task := self._answering.get(number):
                task.cancel()
            return
        with using(self._language):
            task = asyncio.ensure_future(self._answer(message, file.to_bytes() if file else b""))
        self._answering[number] = task
        task.add_done_callback(lambda _task: self._answering.pop(number))

    async def _answer(self, message: Json, content: bytes) -> None:
        try:
            try:
                value = await self._work(message, content)
            except ModuleNotFoundError:
                if not await self._fetch_rest():
                    self._reply(message, status=0, code="offline")
                    return
                importlib.invalidate_caches()
                value = await self._work(message, content)
        except Refusal as refusal:
            status, code, detail = calls.problem_of(refusal)
            self._reply(message, status=status, code=code, detail=detail)
        except Exception:
            log.exception("A call failed.")
            detail = _("Something went wrong in the game's program.")
            self._reply(message, status=500, code="fault", detail=detail)
        else:
            self._reply(message, value=value._asdict() if isinstance(value, calls.File) else value)

    def _reply(self, message: Json, **answer: object) -> None:
        self._post(json.dumps({"number": message["number"], **answer}))

    async def _work(self, message: Json, content: bytes) -> object:
        path, _mark, asked = message["path"].partition("?")
        query = dict(parse_qsl(asked))
        match message["kind"]:
            case "follow":
                await self._follow(message["number"], path, _typed(follow, query))
            case "changed":
                await self._look_again(path)
            case "page":
                return await self._page(path, query)
            case "call":
                body = message.get("body") or {}
                return await self._call(message["method"], path, query, body, content)
        return None

    async def _call(
        self, method: str, path: str, query: dict[str, str], body: Json, content: bytes
    ) -> object:
        match method, path.split("/"):
            case "PUT", ["tables", table_id] if "challenge" in body:
                table = calls.journey.new_try(OWNER, **body)
                return await calls.tables.add_table(self.tables, table, table_id)
            case "PUT", ["tables", table_id]:
                edition = self.edition(body.pop("edition", None))
                return await calls.tables.create_table(
                    self.tables, OWNER, edition, table_id=table_id, **body
                )
            case "POST", ["records"]:
                arguments = _typed(calls.tables.open_record, query)
                return await calls.tables.open_record(self.tables, OWNER, content, **arguments)
            case _, ["lessons" | "seated" | "qr-codes", *_] as parts:
                from paleolithic.device import classroom

                return await classroom.answer(self, method, parts, body, content)
            case "POST", ["backup"]:
                from paleolithic.device.backup import restore

                return await restore(self.store, content)
        for route in calls.ROUTES:
            if (
                route.method == method
                and (named := _named_in(f"api/{path}", route.path)) is not None
            ):
                return await route.call(
                    self.tables, OWNER, **_typed(route.call, query | named), **body
                )
        raise NotFound("not-found", _("There is nothing at this address."))

    async def _page(self, path: str, query: dict[str, str]) -> Json:
        page = await pages.page_at(self, path, query)
        if hollow := _HOLLOW_NAMES.get(page.template):
            table = await self.tables.get(path.split("/")[1])
            built_in = table.edition is built_in_edition()
            return {"hollow": hollow, "data": page.values["data"], "builtIn": built_in}
        return {"html": self.site.render(page, CAN)}

    async def _follow(self, number: int, table_id: str, start: dict[str, Any]) -> None:
        looking = asyncio.ensure_future(self._keep_looking(table_id))
        try:
            async with aclosing(follow(self.tables, OWNER, table_id, **start)) as views:
                async for view in views:
                    self._post(f'{{"number":{number},"view":{view}}}')
        finally:
            looking.cancel()

    async def _keep_looking(self, table_id: str) -> None:
        """So that a computer whose step could not be stored tries again."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await quietly(self._look_again(table_id))
            self.tables.tidy()

    async def _look_again(self, table_id: str) -> None:
        """Another tab may have changed the table, and then closed on a computer's turn."""
        if self.tables.audience.screens(table_id):
            with suppress(NotFound):
                await self.tables.attach(table_id, OWNER)


def _named_in(path: str, pattern: str) -> dict[str, str] | None:
    """What stands in a path for each `{name}` of a route's, or `None` if it is another route."""
    found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", pattern), path)
    return found and {name: unquote(value) for name, value in found.groupdict().items()}


def _typed(call: Callable[..., object], given: Mapping[str, str]) -> dict[str, Any]:
    """Text from an address as a call's arguments. Only our own pages ask, so nothing is checked."""
    readers: dict[str, Callable[[str], object]] = {"int": int, "bool": "true".__eq__}
    kinds = call.__annotations__
    return {
        name: readers.get(kinds[name].removesuffix(" | None"), str)(value)
        for name, value in given.items()
        if name in kinds
    }


def start(
    settings: str,
    shelf: Callable[[str, str], Awaitable[str]],
    post: Callable[[str], object],
    fetch_rest: Callable[[], Awaitable[bool]],
) -> Callable[..., None]:
    """What the worker calls. Gives the function that takes messages."""
    return Host(json.loads(settings), Shelf(shelf), post, fetch_rest).hear
