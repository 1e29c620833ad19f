"""Keeping screens up to date: a socket that pushes views, and a route to poll for them."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect

from paleolithic.locale import current_language
from paleolithic.tables import Refusal, Tables
from paleolithic.tables.refusals import NotFound, TooMany
from paleolithic.web.access import CallerDep, TablesDep, address_of, get_caller, get_services
from paleolithic.web.views import first_unseen, view_text

router = APIRouter(prefix="/api/tables/{id}", include_in_schema=False)

GONE = 4404
TRY_LATER = 1013
TOO_MUCH = 1008

Count = Annotated[int | None, Query(ge=0)]


@router.get("/view")
async def read_view(
    id: str, tables: TablesDep, caller: CallerDep, since: Count = None, line: Count = None
) -> Response:
    table = await tables.get(id)
    tables.audience.polled(table, caller)
    since = first_unseen(table, since, line)
    text = await view_text(tables.audience, table, caller, since, current_language())
    return Response(text, media_type="application/json")


class _Screen:
    """One socket. A slow one is sent only the latest view, and so holds up nobody."""

    def __init__(
        self, socket: WebSocket, tables: Tables, id: str, since: int | None, line: int | None
    ) -> None:
        self.caller = get_caller(socket)
        self._socket, self._tables, self._id = socket, tables, id
        self._since, self._line = since, line
        self._language = current_language()
        self._behind = asyncio.Event()

    def wake(self) -> None:
        self._behind.set()

    async def keep_up(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The socket has closed.
            while True:
                self._behind.clear()
                table = self._tables.known(self._id)
                if table is None:
                    await self._socket.close(GONE)
                    return
                since = first_unseen(table, self._since, self._line)
                self._since, self._line = table.length, table.line
                text = await view_text(
                    self._tables.audience, table, self.caller, since, self._language
                )
                await self._socket.send_text(text)
                await self._behind.wait()


@router.websocket("/socket")
async def watch(socket: WebSocket, id: str, since: Count = None, line: Count = None) -> None:
    """Pushes a view at once and after every change. Any message is answered with `pong`."""
    services, address = get_services(socket), address_of(socket)
    tables, limits = services.tables, services.limits
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            await tables.get(id)
        except Refusal as refusal:
            await socket.close(GONE if isinstance(refusal, NotFound) else TRY_LATER)
            return
        if not limits.has_room_for_socket(address, tables.audience.screens(id)):
            await socket.close(TRY_LATER)
            return
        screen = _Screen(socket, tables, id, since, line)
        limits.sockets[address] += 1
        tables.audience.enter(id, screen)
        sending = asyncio.create_task(screen.keep_up())
        try:
            await _answer_pings(socket)
        finally:
            sending.cancel()
            tables.audience.leave(id, screen)
            limits.sockets[address] -= 1
            if not limits.sockets[address]:
                del limits.sockets[address]


async def _answer_pings(socket: WebSocket) -> None:
    allowance, this_socket = get_services(socket).limits.socket_messages, object()
    while (await socket.receive())["type"] == "websocket.receive":
        try:
            allowance.spend(this_socket)
        except TooMany:
            await socket.close(TOO_MUCH)
            return
        await socket.send_text("pong")
