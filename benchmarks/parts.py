"""A benchmark made of named parts, each of which prints a Markdown table."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def run_parts(about: str | None, parts: Sequence[Callable[[int], None]], games: int) -> None:
    """Run the parts named on the command line, or all of them."""
    named = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(named))
    parser.add_argument("--games", type=int, default=games, help="for each row")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(named):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in options.parts or named:
        print(f"\n{name}, {options.games:,} games a row")
        named[name](options.games)
