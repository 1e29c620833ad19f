"""How strong and how quick `easy` and `normal` are: `python benchmarks/levels.py`."""

import time
from random import Random
from statistics import fmean

from paleolithic import Game, Rules, load_edition, make_bot
from paleolithic.lab.arena import Standings, run_arena
from paleolithic.lab.matches import Match

GAMES = 1000
PAIRS = [("normal", "greedy"), ("easy", "normal"), ("easy", "greedy")]


def strength(pair):
    result = run_arena(Match(load_edition(), pair, GAMES), Standings(pair)).as_json()
    first = result["bots"][0]
    low, high = first["interval"]
    print(
        f"{pair[0]} against {pair[1]}: {first['win_rate']:.1%} ({low:.1%} to {high:.1%}) "
        f"of {GAMES} games, {result['stalled']} stalled"
    )


def speed(name):
    """Processor time for each decision of four-player games under full rules with a legend."""
    edition, bot, times = load_edition(), make_bot(name), []
    for seed in range(30):
        rng = Random(seed)
        game = Game(edition, rng.sample([*edition.cultures], 4), Rules(True, "elder"))
        game.play_chance(rng)
        while not game.over:
            start = time.process_time()
            step = bot.choose(game, rng)
            times.append(1000 * (time.process_time() - start))
            game.play(step)
            game.play_chance(rng)
    print(f"{name}: {fmean(times):.2f} ms a decision, at most {max(times):.1f} in {len(times)}")


if __name__ == "__main__":
    for level in ("easy", "normal"):
        speed(level)
    for bots in PAIRS:
        strength(bots)
