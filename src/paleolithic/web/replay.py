"""Looking back on a game: the replay page, and the coach's review that it asks for."""

from __future__ import annotations

import asyncio
from collections import OrderedDict

from fastapi import APIRouter, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse, Response

from paleolithic.bots.hints import hint_json
from paleolithic.lab.history import history_of
from paleolithic.lab.remarks import remarks
from paleolithic.lab.review import Comparison, Review, review_game
from paleolithic.locale import _
from paleolithic.rules import Game, Position, Step
from paleolithic.tables import Table, Tables
from paleolithic.tables.refusals import Conflict
from paleolithic.web import presenter
from paleolithic.web.access import CallerDep, TablesDep
from paleolithic.web.presenter import Json
from paleolithic.web.rendering import render

router = APIRouter(include_in_schema=False)

_LONGEST_WAIT = 4.0
_COMPILING_AND_THINKING = 180.0
_MOST_KEPT = 64
_reviews: OrderedDict[tuple[str, int], asyncio.Task[Review | None]] = OrderedDict()
"""By table and revision. Everyone at a table asks at once, and one answer serves them all."""


@router.get("/t/{table_id}/replay")
async def replay_page(
    request: Request, table_id: str, tables: TablesDep, caller: CallerDep
) -> Response:
    """The whole game goes into the page, which never speaks to the table again."""
    table = await tables.get(table_id)
    if table.position is None:
        return RedirectResponse(f"/t/{table.id}", 303)
    data = await run_in_threadpool(_game_json, table.game())
    data |= {"id": table.id, "finished": table.finished, "yours": table.seats_of(caller)}
    return render(request, "replay.html", data=data)


def _game_json(game: Game) -> Json:
    history = history_of(game)
    return {
        "setting": presenter.setting(game),
        "frames": [presenter.frame(moment, game.seats) for moment in game.moments()],
        "turns": history.turns,
        "scores": list(history.scores.items()),
        "dice": [dice._asdict() for dice in history.dice],
    }


@router.get("/t/{table_id}/review")
async def review(table_id: str, tables: TablesDep) -> JSONResponse:
    """While the coach is still thinking the answer is 202, and the page asks again."""
    table = await tables.get(table_id)
    if not table.finished:
        raise Conflict("playing", _("The coach looks at a game once it has finished."))
    thinking = _shared_review(tables, table)
    if (await asyncio.wait([thinking], timeout=_LONGEST_WAIT))[1]:
        return JSONResponse(None, 202)
    if (found := thinking.result()) is None:
        _reviews.pop((table.id, table.revision), None)
        raise HTTPException(503, _("The coach is busy. Please try again in a moment."))
    if not found.verdicts:
        raise Conflict("no-review", _("The coach can't work out the chances in this game."))
    return JSONResponse(await run_in_threadpool(_review_json, table.game(), found))


def _shared_review(tables: Tables, table: Table) -> asyncio.Task[Review | None]:
    key = (table.id, table.revision)
    if key not in _reviews:
        job = tables.thinker.run(review_game, table.game(), deadline=_COMPILING_AND_THINKING)
        _reviews[key] = asyncio.create_task(job)
        if len(_reviews) > _MOST_KEPT:
            _reviews.popitem(last=False)
    return _reviews[key]


def _review_json(game: Game, found: Review) -> Json:
    positions = [moment.before for moment in game.moments()]

    def compared(point: Comparison) -> Json:
        position = positions[point.at]
        return {
            "at": point.at,
            "played": _step_json(game, position, point.played, point.played_chance),
            "other": _step_json(game, position, point.other, point.other_chance),
        }

    players = [
        {
            "remarks": remarks(game.position, found, seat),
            "best": verdict.best_step and compared(verdict.best_step),
            "turningPoints": [compared(point) for point in verdict.turning_points],
            "luck": verdict.luck,
            "ownChoices": verdict.own_choices,
            "othersChoices": verdict.others_choices,
            "error": verdict.error,
        }
        for seat, verdict in enumerate(found.verdicts)
    ]
    return {"chances": list(found.chances.items()), "players": players}


def _step_json(game: Game, position: Position, step: Step, chance: float) -> Json:
    options = presenter.choices(position, game.seats)["options"]
    option = next(option for option in options if option["step"] == str(step))
    return {"option": option, "reason": hint_json(position, step)["reason"], "chance": chance}
