"""What a seated player does: steps, undo, hints and reactions."""

from __future__ import annotations

from typing import Literal

from paleolithic.bots.guidance import Hint, guide
from paleolithic.bots.hints import hint_json
from paleolithic.bots.judge.search import best_step
from paleolithic.calls.routes import route
from paleolithic.journey.errands import errand_hint, legs_at
from paleolithic.journey.tries import refereed
from paleolithic.locale import _
from paleolithic.presenter import Json
from paleolithic.presenter.views import standing
from paleolithic.tables import Caller, Table, Tables, play, undo
from paleolithic.tables.refusals import Conflict

Reaction = Literal["cheer", "wow", "think", "thanks", "oops", "hurry"]


@route("POST", "api/tables/{id}/steps")
async def make_step(tables: Tables, caller: Caller, id: str, *, step: str, revision: int) -> Json:
    """Make a decision. The answer comes once it, and the rolls and draws after it, are stored.

    401 or 403: a missing or wrong key. 409: a stale revision, or a table that is not playing.
    422: a step that is not legal, or is chance.
    """

    def decide(table: Table) -> Table:
        return refereed(play.decide(table, caller, step, revision))

    return standing(await tables.change(id, decide))


@route("POST", "api/tables/{id}/undo")
async def ask_to_undo(tables: Tables, caller: Caller, id: str, *, revision: int) -> Json:
    return standing(await tables.change(id, lambda now: refereed(undo.ask(now, caller, revision))))


@route("POST", "api/tables/{id}/undo/answer")
async def answer_undo(tables: Tables, caller: Caller, id: str, *, agree: bool) -> Json:
    return standing(await tables.change(id, lambda now: undo.answer(now, caller, agree)))


@route("GET", "api/tables/{id}/hint")
async def hint(tables: Tables, caller: Caller, id: str, goal: str | None = None) -> Json:
    """A step toward the market card `goal`, or another with the reason why it is better."""
    table = await tables.get(id)
    position = play.own_turn(table, caller)
    advised = await tables.thinker.aside(lambda: hint_at(table, goal))
    return {**hint_json(position, advised), "revision": table.revision}


def hint_at(table: Table, goal: str | None) -> Hint:
    position = table.started().position
    if legs := legs_at(table, goal):
        return errand_hint(position, legs)
    return guide(position, best_step(position), goal, table.last_round)


@route("POST", "api/tables/{id}/reactions")
async def react(tables: Tables, caller: Caller, id: str, *, reaction: Reaction) -> None:
    table = await tables.get(id)
    seats, position = table.require_seats(caller), table.position
    if not table.reactions:
        raise Conflict("reactions-off", _("The host has turned reactions off."))
    seat = position.seat if position and position.seat in seats else seats[0]
    tables.audience.react(id, seat, reaction)
