"""Trying a challenge of the journey."""

from __future__ import annotations

from paleolithic.calls.routes import route
from paleolithic.calls.seats import nickname
from paleolithic.calls.tables import add_table
from paleolithic.journey import tries
from paleolithic.journey.challenges import all_challenges, challenge_of, find_challenge
from paleolithic.locale import _
from paleolithic.presenter import Json
from paleolithic.presenter.journey import challenge_card, standing
from paleolithic.tables import Caller, Table, Tables
from paleolithic.tables.refusals import NotFound


def new_try(caller: Caller, challenge: str, name: str = "", gentler: bool = False) -> Table:
    found = find_challenge(challenge)
    if not (found and challenge_of(found.edition)):
        raise _no_such_challenge()
    return tries.new_try(found, caller, nickname(name) or "", gentler)


@route("GET", "api/challenges")
async def list_challenges(_tables: Tables, _caller: Caller) -> Json:
    return {"challenges": [*map(challenge_card, all_challenges())]}


@route("POST", "api/challenges")
async def begin_challenge(
    tables: Tables, caller: Caller, *, challenge: str, name: str = "", gentler: bool = False
) -> Json:
    return await add_table(tables, new_try(caller, challenge, name, gentler))


@route("GET", "api/tables/{id}/aims")
async def read_aims(tables: Tables, _caller: Caller, id: str) -> Json:
    table = await tables.get(id)
    if not (challenge := challenge_of(table.edition)):
        raise _no_such_challenge()
    return standing(challenge, tries.progress_at(challenge, table), table.started().position)


def _no_such_challenge() -> NotFound:
    return NotFound("no-such-challenge", _("The journey has no such challenge."))
