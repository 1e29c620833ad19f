"""The page at which a game is played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from paleolithic import presenter
from paleolithic.journey.challenges import challenge_of
from paleolithic.lessons.lesson import Pace
from paleolithic.pages.site import Page
from paleolithic.presenter.journey import challenge_page
from paleolithic.tables import Table


class EndLink(TypedDict):
    """A link on the score sheet. The first of them becomes its main button."""

    label: str
    path: str


def table_page(
    table: Table,
    pace: Pace = "normal",
    end_links: Sequence[EndLink] = (),
    own_lesson: str | None = None,
) -> Page:
    """For a game that has started. `pace` holds until a player chooses another speed.

    `own_lesson` is the id of a lesson whose clock this device keeps.
    """
    setting = presenter.setting(table.game())
    data = {"id": table.id, "setting": setting, "pace": pace, "endLinks": end_links}
    if challenge := challenge_of(table.edition):
        data["challenge"] = challenge_page(challenge)
    return Page("pages/table/table.html", data=data | {"ownLesson": own_lesson})
