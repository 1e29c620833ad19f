"""How strong the bots are, as the tables of docs/strength.md.

uv run python -m benchmarks.ladder [--games N] [--jobs N] [PART ...]
"""

from __future__ import annotations

import argparse
import itertools
import time
from collections.abc import Sequence
from random import Random

from paleolithic.bots import make_bot
from paleolithic.bots.expert import chances
from paleolithic.editions import built_in_edition
from paleolithic.lab.arena import Standings, run_arena
from paleolithic.lab.matches import Match
from paleolithic.rules import Game, Phase, Rules, winners
from paleolithic.rules.play import BASIC_RULES

EDITION = built_in_edition()
RUNGS = ("random", "greedy", "easy", "normal")


def win_rate(bots: Sequence[str], games: int, jobs: int, rules: Rules = BASIC_RULES) -> str:
    """The first bot's, with its 95% interval."""
    match = Match(EDITION, tuple(bots), games, rules)
    first = run_arena(match, Standings(bots), jobs).as_json()["bots"][0]
    low, high = (100 * end for end in first["interval"])
    return f"{first['win_rate']:.1%} ({low:.1f}–{high:.1f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def expert(games: int, jobs: int) -> None:
    for rivals in (["greedy"], ["normal"], ["normal"] * 3):
        row(" ".join(rivals), win_rate(["expert", *rivals], games, jobs))


def rule_sets(games: int, jobs: int) -> None:
    for rules in (Rules(full=True), Rules(legend="elder"), Rules(full=True, legend="witch")):
        row(rules, win_rate(["expert", "normal"], games, jobs, rules))


def ladder(games: int, jobs: int) -> None:
    """Every pair that `expert` above does not cover."""
    pairs = [(upper, lower) for lower, upper in itertools.combinations((*RUNGS, "planner"), 2)]
    for pair in (*pairs, ("expert", "random"), ("expert", "easy")):
        row(*pair, win_rate(pair, games, jobs))


def thinking(games: int, jobs: int) -> None:
    for playouts in (100, 400, 1600):
        bot = f"expert:{playouts}"
        row(playouts, f"{_milliseconds(bot):.1f} ms", win_rate([bot, "normal"], games, jobs))
    row("expert", f"{_milliseconds('expert'):.1f} ms")


def _play(name: str, players: int, rng: Random) -> Game:
    game, bot = Game(EDITION, rng.sample(list(EDITION.cultures), players)), make_bot(name)
    game.play_chance(rng)
    while not game.over:
        game.play(bot.choose(game, rng))
        game.play_chance(rng)
    return game


def _milliseconds(name: str) -> float:
    _play("planner", 2, Random(0))  # Loads the kernel.
    began = time.process_time()
    games = [_play(name, 2, Random(seed)) for seed in range(5)]
    spent = time.process_time() - began
    return 1000 * spent / sum(not each.before.chance for game in games for each in game.moments())


def calibration(games: int, _jobs: int) -> None:
    """Predicted against actual wins, at three turns of each game among two to four `normal`."""
    bands: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for seed in range(games):
        rng = Random(seed)
        game = _play("normal", 2 + seed % 3, rng)
        won = winners(game.position)
        turns = [each.before for each in game.moments() if each.before.phase is Phase.ACTION]
        for position in rng.sample(turns, 3):
            for seat, chance in enumerate(chances(position, rng, 500)):
                bands[min(int(10 * chance), 9)].append((chance, (seat in won) / len(won)))
    for band in filter(None, bands):
        predicted, actual = (sum(column) / len(band) for column in zip(*band, strict=True))
        row(f"{predicted:.1%}", f"{actual:.1%}", len(band))


PARTS = {part.__name__: part for part in (expert, rule_sets, ladder, thinking, calibration)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=20, help="for each row; 20 is only a trial")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in options.parts or PARTS:
        print(f"\n{name}, {options.games:,} games a row")
        PARTS[name](options.games, options.jobs)


if __name__ == "__main__":
    main()
