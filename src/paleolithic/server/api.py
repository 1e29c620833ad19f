"""The calls over HTTP: bodies checked, limits kept, and the documented ones described."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ConfigDict, ValidationError, create_model
from starlette.types import ASGIApp, Receive, Scope, Send

from paleolithic import calls
from paleolithic.calls import journey, playing, seats, tables
from paleolithic.locale import _
from paleolithic.server.access import (
    CallerDep,
    TablesDep,
    address_of,
    get_caller,
    get_services,
    require_host,
)
from paleolithic.server.answers import answer
from paleolithic.server.bodies import PROBLEMS, Body, Created, NewTable, Standing
from paleolithic.server.editor.playable import find_edition
from paleolithic.server.problems import EXPECTED, answer_error
from paleolithic.tables.table import not_allowed

router = APIRouter(responses=PROBLEMS)

_STEP_PATH = re.compile(r"/api/tables/([^/]+)/steps")


async def _limit_tables(request: Request) -> None:
    if not get_caller(request).is_host:
        get_services(request).limits.tables.spend(address_of(request))


async def _may_create(request: Request) -> None:
    caller = get_caller(request)
    if get_services(request).options.require_key and not caller.is_host:
        raise not_allowed(caller, "not-host", _("On this server only the host starts new games."))
    await _limit_tables(request)


async def _limit_hints(request: Request, id: str) -> None:
    get_services(request).limits.hints.spend((id, get_caller(request)))


async def _limit_reactions(request: Request, id: str) -> None:
    get_services(request).limits.reactions.spend((id, get_caller(request)))


_LIMITS: dict[object, Callable[..., object]] = {
    journey.begin_challenge: _may_create,
    playing.hint: _limit_hints,
    playing.react: _limit_reactions,
    tables.rematch: _limit_tables,
}
_DOCUMENTED: dict[object, dict[str, Any]] = {
    playing.make_step: {"response_model": Standing},
    seats.start_game: {"response_model": Standing},
    tables.read_table: {"response_model": Standing},
    tables.end_table: {"response_model": Standing},
    tables.read_record: {"response_model": dict[str, Any]},
    tables.delete_table: {"status_code": 204},
}


@router.post("/api/tables", status_code=201, dependencies=[Depends(_may_create)])
async def create_table(
    request: Request, body: NewTable, served: TablesDep, caller: CallerDep
) -> Created:
    """Make a table. With no `remote` seat, its game starts at once."""
    edition, wanted = (
        await find_edition(request, body.edition),
        body.model_dump(exclude={"edition"}),
    )
    return Created(**await tables.create_table(served, caller, edition, **wanted))


@router.post(
    "/api/records", status_code=201, dependencies=[Depends(_may_create)], include_in_schema=False
)
async def open_record(
    request: Request, served: TablesDep, caller: CallerDep, players: str = "", ask: bool = False
) -> Response:
    if not caller.is_host:
        get_services(request).limits.records.spend(address_of(request))
    opened = await tables.open_record(served, caller, await request.body(), players, ask)
    return JSONResponse(opened, 201 if "id" in opened else 200)


class _CallBody(Body):
    model_config = ConfigDict(str_max_length=200)


def _mount(route: calls.Route, *checks: Callable[..., object]) -> type[Body]:
    """Give FastAPI a route whose arguments are the call's. Gives the model of its body."""
    arguments = [*inspect.signature(route.call, eval_str=True).parameters.values()][2:]
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in arguments
        if each.kind is each.KEYWORD_ONLY
    }
    model = create_model(route.call.__name__.title().replace("_", ""), __base__=_CallBody, **fields)

    async def endpoint(request: Request, body: Body | None = None, **named: object) -> Response:
        served, caller = get_services(request).tables, get_caller(request)
        return answer(await route.call(served, caller, **named, **dict(body or {})))

    request, body, _named = inspect.signature(endpoint, eval_str=True).parameters.values()
    taken = [request, *(each for each in arguments if each.name not in fields)]
    if any(default is ... for _type, default in fields.values()):
        taken.append(body.replace(annotation=model, default=body.empty))
    elif fields:
        taken.append(body.replace(annotation=model | None))
    endpoint.__signature__ = inspect.Signature(taken)  # type: ignore[attr-defined]
    router.add_api_route(
        f"/{route.path}",
        endpoint,
        methods=[route.method],
        name=route.call.__name__,
        description=inspect.getdoc(route.call),
        dependencies=[*map(Depends, checks)],
        include_in_schema=route.call in _DOCUMENTED,
        **_DOCUMENTED.get(route.call, {}),
    )
    return model


_BODIES = {
    route.call: _mount(route, *filter(None, [_LIMITS.get(route.call)])) for route in calls.ROUTES
}
_mount(calls.Route("GET", "api/tables", tables.list_tables), require_host)


class StepShortcut:
    """Answers the busiest route at once. FastAPI's general way costs more than the rules do."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        match = scope.get("method") == "POST" and _STEP_PATH.fullmatch(scope["path"])
        if not match:
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        served, caller = get_services(request).tables, get_caller(request)
        try:
            body = _step_body(await request.body())
            response = answer(await playing.make_step(served, caller, match[1], **body))
        except EXPECTED as error:
            response = await answer_error(request, error)
        await response(scope, receive, send)


def _step_body(content: bytes) -> dict[str, Any]:
    try:
        return vars(_BODIES[playing.make_step].model_validate_json(content))
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
