"""A tablet's own table: who is at it, its clock, and its quiz."""

import pytest

from paleolithic.editions import BUILT_IN, built_in_edition
from paleolithic.lessons.codes import Plan
from paleolithic.lessons.form import Form
from paleolithic.lessons.sitting import Sitting
from paleolithic.rules import Rules
from paleolithic.tables.refusals import Conflict
from tests.lessons.sittings import played

FORM = Form([*range(1, 10)], [2, 7, 8, 9], Rules(), 20, "fast", quiz=True, sound=False)
PLAN = Plan(0, 0, BUILT_IN, built_in_edition(), FORM)
WEEK = 7 * 86_400


def test_the_clock_calls_the_last_round_which_gives_everyone_a_turn():
    sitting = Sitting.at(PLAN, 1).start(1000)
    assert sitting.table.muted and [bool(s.bot) for s in sitting.table.seats] == [
        False,
        True,
        False,
    ]
    assert sitting.start(1500).seconds_left(1600) == 600
    assert not sitting.look_at_clock(2199).table.last_round
    late = sitting.look_at_clock(2200)
    assert not late.more_time(2300).table.last_round
    assert late.more_time(2300).seconds_left(2300) == 300
    ended = played(late).table
    assert ended.status == "ended"
    assert [seat.played_by for seat in ended.seats] == ["person", "computer", "person"]


def test_a_table_that_was_put_away_keeps_its_minutes_until_next_week():
    sitting = Sitting.at(PLAN, 1).start(1000)
    sitting = sitting._replace(table=sitting.table._replace(updated=1300)).look_at_clock(WEEK)
    assert (sitting.seconds_left(WEEK), sitting.table.last_round) == (900, False)
    assert sitting.look_at_clock(WEEK + 60).seconds_left(WEEK + 60) == 840
    assert sitting.finish(WEEK).look_at_clock(2 * WEEK).table.last_round


def test_a_game_needs_a_pupil_and_a_newcomer_gets_a_seat_before_it():
    empty = Sitting.at(PLAN, 3)
    with pytest.raises(Conflict, match="Everyone is marked absent"):
        empty.start(0)
    table = empty.add(30).start(0).table
    assert [(seat.name, seat.player, seat.bot) for seat in table.seats][3] == (
        "No. 30",
        "local",
        None,
    )
    with pytest.raises(Conflict, match="already has a seat"):
        empty.add(7)


def test_the_quiz_follows_the_game_and_the_first_answer_stands():
    sitting = Sitting.at(PLAN, 2).start(0)
    with pytest.raises(Conflict, match="Finish this game first"):
        sitting.answer(0, "a")
    answers = sitting.stop(0).answer(0, "b").answer(0, "a").answers
    assert [answer.choice for answer in answers] == ["b"]
