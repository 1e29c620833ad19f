"""A challenge as it is played. An errand or a match is the table's page with `table.js` added."""

from __future__ import annotations

from functools import cache

from paleolithic.journey.challenges import all_challenges
from paleolithic.locale import Language, current_language, using
from paleolithic.pages.site import Page
from paleolithic.presenter import Json
from paleolithic.presenter.journey import challenge_page
from paleolithic.presenter.puzzles import puzzle


def puzzle_ids() -> list[str]:
    return [each.id for each in all_challenges() if each.kind == "puzzle"]


def puzzle_page(puzzle_id: str) -> Page:
    return Page("pages/challenge/puzzle.html", data=_worked_out(puzzle_id, current_language()))


@cache
def _worked_out(puzzle_id: str, language: Language) -> Json:
    challenge = next(each for each in all_challenges() if each.id == puzzle_id)
    with using(language):
        return challenge_page(challenge) | puzzle(challenge)
