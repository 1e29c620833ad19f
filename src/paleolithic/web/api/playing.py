"""What a seated player does: steps, undo, hints and reactions."""

from __future__ import annotations

import re
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from paleolithic.locale import _
from paleolithic.tables import play, undo
from paleolithic.tables.refusals import Conflict
from paleolithic.web.access import CallerDep, TablesDep, get_caller, get_services
from paleolithic.web.api.bodies import PROBLEMS, Body, Standing, StepBody, standing
from paleolithic.web.problems import EXPECTED, answer_error

router = APIRouter(prefix="/api/tables/{id}", responses=PROBLEMS)
_STEP_PATH = re.compile(r"/api/tables/([^/]+)/steps")


class UndoBody(Body):
    revision: int


class AnswerBody(Body):
    agree: bool


class ReactionBody(Body):
    reaction: Literal["cheer", "wow", "think", "thanks", "oops", "hurry"]


@router.post("/steps", response_model=Standing)
async def make_step(request: Request, id: str, body: StepBody) -> Response:
    """Make a decision. The answer comes once it, and the rolls and draws after it, are on disk.

    401 or 403: a missing or wrong key. 409: a stale revision, or a table that is not playing.
    422: a step that is not legal, or is chance.
    """
    tables, caller = get_services(request).tables, get_caller(request)
    return standing(
        await tables.change(id, lambda table: play.decide(table, caller, body.step, body.revision))
    )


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
        try:
            response = await make_step(request, match[1], _step_body(await request.body()))
        except EXPECTED as error:
            response = await answer_error(request, error)
        await response(scope, receive, send)


def _step_body(content: bytes) -> StepBody:
    try:
        return StepBody.model_validate_json(content)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


@router.post("/undo", include_in_schema=False)
async def ask_to_undo(id: str, body: UndoBody, tables: TablesDep, caller: CallerDep) -> Response:
    return standing(await tables.change(id, lambda table: undo.ask(table, caller, body.revision)))


@router.post("/undo/answer", include_in_schema=False)
async def answer_undo(id: str, body: AnswerBody, tables: TablesDep, caller: CallerDep) -> Response:
    return standing(await tables.change(id, lambda table: undo.answer(table, caller, body.agree)))


@router.get("/hint", include_in_schema=False)
async def hint(request: Request, id: str, tables: TablesDep, caller: CallerDep) -> dict[str, Any]:
    from paleolithic.bots.hints import hint_json

    table = await tables.get(id)
    position = play.own_turn(table, caller)
    get_services(request).limits.hints.spend(id)
    step = await tables.thinker.choose("expert", position)
    return {**hint_json(position, step), "revision": table.revision}


@router.post("/reactions", status_code=204, include_in_schema=False)
async def react(
    request: Request, id: str, body: ReactionBody, tables: TablesDep, caller: CallerDep
) -> None:
    table = await tables.get(id)
    seats, position = table.require_seats(caller), table.position
    if not table.reactions:
        raise Conflict("reactions-off", _("The host has turned reactions off."))
    get_services(request).limits.reactions.spend((id, seats[0]))
    seat = position.seat if position and position.seat in seats else seats[0]
    tables.audience.react(id, seat, body.reaction)
