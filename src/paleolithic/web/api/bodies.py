"""What requests and answers hold."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from paleolithic.rules import MAX_PLAYERS, MIN_PLAYERS, position_json
from paleolithic.tables import Table, TableSeat
from paleolithic.tables.table import Player, Status
from paleolithic.web.problems import MEDIA_TYPE

NAME_LENGTH = 40

Name = Annotated[str, Field(max_length=NAME_LENGTH)]
Id = Annotated[str, Field(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class RulesBody(Body):
    """A missing rule is off, and an unknown one is refused."""

    model_config = ConfigDict(extra="forbid")

    full: bool = False
    legend: Id | None = None
    finish_round: bool = False


class SeatBody(Body):
    name: Name | None = None
    culture: Id | None = None
    player: Player

    def seat(self) -> TableSeat:
        return TableSeat(self.name or "", self.culture, self.player)


class NewTable(Body):
    rules: RulesBody = RulesBody()
    seats: list[SeatBody] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    edition: Id | None = Field(None, description="One of the host's saved editions.")


class StepBody(Body):
    step: Id
    revision: int


class Created(BaseModel):
    id: str = Field(description="Cannot be guessed, and lets its holder watch.")
    key: str = Field(description="Plays the local seats, and manages the table.")


class Standing(BaseModel):
    revision: int
    status: Status
    position: dict[str, Any] | None


class Problem(BaseModel):
    status: int
    title: str
    code: str
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "default": {
        "description": "A refusal. Nothing has changed.",
        "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}},
    }
}


def standing(table: Table) -> Response:
    """What `GET /api/tables/{id}` answers, and every change to a table too."""
    position = table.position and position_json(table.position)
    body = {"revision": table.revision, "status": table.status, "position": position}
    return Response(to_json(body), media_type="application/json")
