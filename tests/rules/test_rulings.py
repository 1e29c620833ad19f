"""One test for each ruling: where the published description is silent or can be read two ways."""

from paleolithic.rules import Goods, Phase, score, scores, winners
from paleolithic.rules.events import GameEnded, Gathered, LegendMoved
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


def test_ruling_seat_0_starts_and_play_goes_round_in_seat_order():
    position, order = scene(["dahu", "qilin", "beinan"]), []
    for _ in range(4):
        order.append(position.seat)
        position = after(position, "stay", "roll 0")
    assert order == [0, 1, 2, 0]


def test_ruling_sites_are_gathered_in_rising_number():
    position, sites = after(placed(scene(), cavemen=(3, 7), animal=2), "move animal 2 0"), []
    while position.chance:
        sites.append(events_of(position, "roll 0")[0].site)
        position = after(position, "roll 0")
    assert sites == [0, 3, 7]


def test_ruling_a_short_supply_gives_what_is_left():
    position = after(scene()._replace(supply=Goods(stone=1, red=5)), "stay")
    assert events_of(position, "roll 4")[0] == Gathered(
        seat=0, site=3, die=4, pieces=3, row=3, goods=Goods(stone=1, red=1), short=Goods(stone=3)
    )


def test_ruling_the_die_is_rolled_even_when_nothing_is_left():
    position = after(scene()._replace(supply=Goods()), "stay")
    assert "roll 4" in legal(position)
    assert after(position, "roll 4").players[0].goods == Goods()


def test_ruling_take_everything_first_then_discard_one_at_a_time():
    position = placed(holding(scene(), stone=11, food=30), animal=6)
    position = after(position, "stay", "roll 3")
    assert (position.player.goods.resources, position.phase) == (14, Phase.GATHER)
    position = after(position, "roll 2")
    assert legal(position) == {"discard stone", "discard red"}
    position = after(position, "discard red", "discard stone")
    assert (position.seat, legal(position)) == (0, {"discard stone"})
    position = after(position, "discard stone")
    assert (position.seat, position.players[0].goods) == (1, Goods(stone=12, food=30))


def test_ruling_there_is_no_workshop_turn_without_a_purchase():
    position = placed(scene(legend="warrior"), animal=0)
    assert {step.split()[0] for step in legal(position)} == {"stay", "move"}


def test_ruling_a_hut_needs_a_caveman_or_the_animal():
    position = placed(holding(scene(full=True), food=8), animal=4, huts=(7,))
    builds = {step for step in legal(position) if step.startswith("build")}
    assert builds == {"build shell-mound 3", "build shell-mound 4"}


def test_ruling_a_site_holds_any_number_of_huts():
    position = placed(holding(scene(), food=8), huts=(3, 3))
    assert after(position, "build shell-mound 3").players[0].huts == (3, 3, 3)


def test_ruling_the_place_stays_empty_when_its_deck_is():
    position = after(holding(scene(), red=5)._replace(artifact_deck=()), "craft red-bowl")
    assert (position.seat, position.chance, position.artifacts[2]) == (1, False, None)


def test_ruling_the_goal_ends_the_game_with_no_refill_no_skill_and_no_more_turns():
    position = placed(holding(scene(legend="warrior"), red=5), animal=0, artifacts=FOUR_CARDS)
    position = after(position, "craft red-bowl")
    assert position.over
    assert (legal(position), position.artifacts[2], position.legend.uses) == (set(), None, 0)


def test_ruling_equal_highest_scores_share_the_win():
    position = scene(["beinan", "dahu", "qilin"])
    first, second, third = position.players
    players = first._replace(villages=("well",)), second, third._replace(artifacts=("red-bowl",))
    position = position._replace(players=players)
    assert winners(position) == ()
    assert winners(position._replace(phase=Phase.OVER)) == (0, 2)


def test_ruling_a_set_is_cards_of_any_culture_and_a_card_is_in_one_set_only(edition):
    stones = ("stone-wheel", "rock-coffin", "slate-point", "slate-knife", "stepped-adze")
    qilin = holding(scene(["qilin", "dahu"]), stone=9).player
    assert score(edition, qilin).total == 0
    five = score(edition, qilin._replace(artifacts=stones))
    assert (five.set_count, five.sets, five.own_count, five.own_culture) == (1, 3, 2, 6)
    assert five.total == 18 + 3 + 6
    assert score(edition, qilin._replace(artifacts=(*stones, "bark-beater"))).sets == 6


def test_ruling_stalled_when_nothing_can_be_bought():
    position = scene()._replace(artifacts=(None,) * 5, artifact_deck=())
    assert not after(position, "stay", "roll 0").over
    no_tiles = position._replace(villages=(None, None), village_deck=())
    assert after(no_tiles, "stay", "roll 0").stalled
    builders = tuple(player._replace(huts=(3, 3, 3)) for player in position.players)
    assert after(position._replace(players=builders), "stay", "roll 0").stalled
    one_hut_left = position._replace(players=(builders[0], position.players[1]))
    assert not after(one_hut_left, "stay", "roll 0").over


def test_ruling_stalled_after_idle_rounds_of_exploring_and_scored_as_usual():
    position = placed(scene(), artifacts=("red-bowl",))._replace(supply=Goods())
    position = after(position, *["stay", "roll 0"] * 59, "stay")
    assert events_of(position, "roll 0")[-1] == GameEnded(winners=(0,), stalled=True)
    assert [each.total for each in scores(after(position, "roll 0"))] == [3, 0]


def test_ruling_stalled_in_mid_round_too_under_equal_turns():
    position = after(scene(finish_round=True)._replace(idle_turns=59), "stay", "roll 0")
    assert (position.over, position.stalled, position.seat) == (True, True, 0)


def test_ruling_stalled_only_after_the_skill_and_its_rolls():
    position = at_the_legend("warrior")._replace(artifacts=(None,) * 5, villages=(None, None))
    position = after(position, "skill", "roll 1")
    assert not position.over
    assert after(position, "roll 1").stalled


def test_ruling_under_full_rules_a_site_with_only_huts_is_gathered():
    assert after(placed(scene(), huts=(6,)), "stay").to_gather == (3,)
    position = after(placed(scene(full=True), huts=(3, 6, 6)), "stay")
    assert events_of(position, "roll 0")[0].pieces == 4
    gathered = events_of(after(position, "roll 0"), "roll 3")[0]
    assert (gathered.site, gathered.pieces, gathered.goods) == (6, 2, Goods(red=3))


def test_ruling_legends_combine_with_the_full_rules():
    position = at_the_legend("warrior", full=True)
    assert (position.goal, legal(position)) == (8, {"skill", "skip"})


def test_ruling_skipping_changes_nothing():
    offered = at_the_legend("witch")
    assert after(offered, "skip") == offered._replace(seat=1, phase=Phase.ACTION)


def test_ruling_a_turned_card_returns_its_cubes_and_the_new_side_starts_afresh():
    position = at_the_legend("witch")
    position = position._replace(legend=position.legend._replace(uses=2))
    turned = after(position, "skill take red", "roll 0")
    assert turned.legend == ("hunter", 0, 0, Goods())
    assert turned.supply == position.supply.plus(Goods(stone=1, black=1))


def test_ruling_a_card_turns_again_and_gets_cubes_as_far_as_the_supply_has_them():
    position = at_the_legend("hunter")._replace(supply=Goods(stone=4, black=1))
    position = position._replace(legend=position.legend._replace(uses=1))
    turned = after(position, "skill", "roll 2")
    assert turned.legend == ("witch", 0, 0, Goods(stone=1, black=1))
    assert turned.supply == Goods(stone=3)


def test_ruling_the_figure_moves_once_also_when_the_card_has_just_turned():
    position = at_the_legend("warrior")
    position = position._replace(legend=position.legend._replace(uses=1))
    position = after(position, "skill", "roll 4")
    assert position.legend.site == 0
    assert LegendMoved("elder", 0, 7) in events_of(position, "roll 3")
    position = after(position, "roll 3")
    assert (position.seat, position.chance) == (1, False)
