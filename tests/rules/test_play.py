import pickle

import pytest

from paleolithic.rules import (
    Cause,
    Game,
    Goods,
    IllegalStepError,
    MalformedStepError,
    Reason,
    Roll,
    Rules,
    SetUpError,
    build_edition,
    odds,
    parse_step,
    start,
    why_not,
    worth,
)
from paleolithic.rules.events import LastRoundBegan
from tests.rules.scenes import (
    FOUR_CARDS,
    after,
    at_the_legend,
    events_of,
    holding,
    legal,
    placed,
    scene,
)
from tests.support import edition_data, random_game


@pytest.mark.parametrize(
    ("cultures", "rules", "cause"),
    [
        (["dahu"], Rules(), "2 to 4 players"),
        (["dahu", "dahu"], Rules(), "two players have the culture 'dahu'"),
        (["dahu", "inca"], Rules(), "no culture 'inca'"),
        (["dahu", "qilin"], Rules(legend="king"), "no legend 'king'"),
    ],
)
def test_a_bad_set_up_names_its_cause(edition, cultures, rules, cause):
    with pytest.raises(SetUpError, match=cause):
        start(edition, cultures, rules)


def test_set_up_draws_only_the_cards_that_exist():
    data = edition_data()
    data["artifacts"], data["villages"] = data["artifacts"][:1], []
    game = Game(build_edition(data), ["dahu", "qilin"])
    game.play("draw shouldered-monolith")
    assert "stay" in legal(game.position)


def test_a_face_twice_on_the_die_is_twice_as_likely():
    chances = odds(after(scene(), "stay"))
    assert (chances[Roll(3)], chances[Roll(4)]) == (2 / 6, 1 / 6)
    assert odds(scene()) == {}


def test_other_players_pieces_never_count():
    assert events_of(after(scene(["beinan", "qilin"]), "stay"), "roll 0")[0].pieces == 3


def test_a_total_below_every_row_gives_nothing():
    data = edition_data()
    data["sites"][3]["harvest"] = [{"from": 9, "jade": 1}]
    gathered = events_of(after(scene(edition=build_edition(data)), "stay"), "roll 4")[0]
    assert (gathered.row, gathered.goods) == (None, Goods())


@pytest.mark.parametrize(
    ("step", "reasons"),
    [
        ("craft spindle-whorl", [Reason(Cause.GOODS_SHORT, Goods(red=1, black=1))]),
        ("craft rock-coffin", [Reason(Cause.NOT_IN_MARKET)]),
        ("craft shell-mound", [Reason(Cause.NOT_IN_MARKET)]),
        ("move animal 3 8", [Reason(Cause.NO_PATH)]),
        ("move caveman 2 3", [Reason(Cause.NO_PIECE_THERE)]),
        ("roll 3", [Reason(Cause.NOT_NOW)]),
        (
            "build shell-mound 1",
            [
                Reason(Cause.NO_HUT_LEFT),
                Reason(Cause.GOODS_SHORT, Goods(food=8)),
                Reason(Cause.NO_PIECE_THERE),
            ],
        ),
    ],
)
def test_the_rules_say_why_not(step, reasons):
    position = placed(holding(scene(), black=1), huts=(3, 3, 3))
    assert why_not(position, parse_step(step)) == reasons


@pytest.mark.parametrize(
    "text", ["", "move dog 1 2", "roll -1", "roll ３", "discard gold", "craft Well", "stay " * 99]
)
def test_malformed_and_illegal_steps_raise_different_errors_and_change_nothing(edition, text):
    game = Game(edition, ["dahu", "qilin"])
    with pytest.raises(MalformedStepError):
        game.play(text)
    with pytest.raises(IllegalStepError, match="'stay' is not legal here: not-now"):
        game.play("stay")
    assert (game.steps, game.position) == ([], game.opening())


def test_worth_counts_both_achievements(edition):
    dahu = scene().players[1]._replace(artifacts=("net-sinker", "black-bowl"))
    assert worth(edition, dahu, "spindle-whorl") == 2 + 2 + 3
    assert (worth(edition, dahu, "red-bowl"), worth(edition, dahu, "well")) == (3, 3)


def test_equal_turns_plays_on_to_the_last_seat():
    position = placed(holding(scene(finish_round=True), red=5), artifacts=FOUR_CARDS)
    assert LastRoundBegan(0) in events_of(position, "craft red-bowl")
    position = after(position, "craft red-bowl", "draw rock-coffin")
    assert (position.over, position.seat) == (False, 1)
    position = after(position, "stay", "roll 0")
    assert (position.over, position.stalled) == (True, False)


def test_the_elder_is_offered_only_to_a_player_who_can_pay():
    assert at_the_legend("elder").seat == 1
    position = at_the_legend("elder", {"food": 1})
    takes = {f"skill pay food take {cube}" for cube in ("stone", "red", "black")}
    assert legal(position) == {*takes, "skip"}
    assert after(position, "skill pay food take red").player.goods == Goods(red=1, jade=1)


def test_the_warrior_brings_the_third_caveman_only():
    position = at_the_legend("warrior")
    assert after(position, "skill").player.cavemen == (0, 3, 3)
    assert after(placed(position, cavemen=(1, 2, 3)), "skill").player.cavemen == (1, 2, 3)


def test_the_witch_rolls_for_the_cube_and_the_limit_comes_before_the_figure():
    position = after(at_the_legend("witch", {"jade": 9}), "skill take black", "roll 3")
    assert position.player.goods == Goods(black=4, jade=9)
    assert legal(position) == {"discard black", "discard jade"}
    assert after(position, "discard jade", "roll 1", "roll 4").legend.site == 5


def test_with_no_cube_the_witch_does_not_roll():
    position = at_the_legend("witch")
    position = position._replace(legend=position.legend._replace(cubes=Goods()))
    position = after(position, "skill", "roll 1", "roll 1")
    assert (position.seat, position.players[0].goods) == (1, Goods())


def test_a_hut_does_not_meet_the_legend():
    position = placed(holding(scene(legend="hunter", full=True), red=5), huts=(0,))
    assert after(position, "craft red-bowl", "draw rock-coffin").seat == 1


def test_a_copy_plays_on_alone_and_a_game_crosses_to_another_process(edition):
    game = random_game(edition, Rules(legend="elder"), 3, seed=1, steps=40)
    twin = pickle.loads(pickle.dumps(game.copy()))
    assert twin.position == game.position
    game.copy().play(game.legal_steps()[0])
    assert twin.steps == game.steps
