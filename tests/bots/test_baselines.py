from collections import Counter
from random import Random
from types import SimpleNamespace

from paleolithic.bots import make_bot
from paleolithic.rules import legal_steps
from tests.rules.scenes import holding, legal, scene


def choices(name, position, times):
    game = SimpleNamespace(
        edition=position.edition, position=position, legal_steps=lambda: legal_steps(position)
    )
    bot, rng = make_bot(name), Random(0)
    return Counter(str(bot.choose(game, rng)) for _ in range(times))


def test_random_is_uniform_among_the_legal_steps():
    position = holding(scene(), stone=5)
    counts = choices("random", position, 4000)
    assert counts.keys() == legal(position)
    assert max(counts.values()) < 1.3 * min(counts.values())


def test_greedy_counts_achievements():
    # The knife is printed 2 and the others 3, but it is Beinan's own.
    position = holding(scene(), stone=5, jade=2)
    assert choices("greedy", position, 20).keys() == {"craft slate-knife"}


def test_greedy_with_nothing_to_buy_plays_at_random():
    assert choices("greedy", scene(), 200).keys() == legal(scene())
