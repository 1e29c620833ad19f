"""On which line each value of a TOML or JSON text stands. Neither parser keeps that."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from paleolithic.files import limits
from paleolithic.files.faults import Fault, Place, describe_place

_TOKEN = re.compile(
    r"""
      \#[^\n]*
    | \"\"\"(?:[^"\\]|\\.|"(?!""))*+"{3,5} | '''.*?'{3,5}
    | "(?:[^"\\]|\\.)*+" | '[^']*'
    | [][{}=:,.\n]
    | [^][{}=:,.\s"'\#]+
    """,
    re.VERBOSE | re.DOTALL,
)


def located(faults: Iterable[Fault], data: Any, text: str | None = None) -> list[Fault]:
    """The faults with their places in words and, given the file's valid text, in line order."""
    faults = [
        fault._replace(where=fault.where or describe_place(fault.place, data)) for fault in faults
    ]
    if text is None or not faults:
        return faults
    lines = _Reader(text, {fault.place for fault in faults}).read()

    def line_of(place: Place) -> int | None:
        enclosing = (place[:length] for length in range(len(place), 0, -1))
        return next((lines[part] for part in enclosing if part in lines), None)

    faults = [fault._replace(line=line_of(fault.place)) for fault in faults]
    return sorted(faults, key=lambda fault: fault.line or 0)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(text):
        if not found[0].startswith("#"):
            yield found[0], line
        line += found[0].count("\n")


class _Reader:
    """Walks text that has already parsed. JSON reads as an inline table with `:` for `=`."""

    def __init__(self, text: str, wanted: set[Place]) -> None:
        self.wanted = wanted - {()}
        self.tokens = _tokens(text)
        self.token, self.line = next(self.tokens, ("", 0))
        self.lines: dict[Place, int] = {}
        self.counts: dict[Place, int] = {}

    def read(self) -> dict[Place, int]:
        table: Place = ()
        while self.skip("\n"):
            if self.token == "{":
                self.value(())
            elif self.token == "[":
                table = self.header()
            else:
                self.pair(table)
        return self.lines

    def take(self) -> str:
        taken = self.token
        self.token, self.line = next(self.tokens, ("", 0))
        return taken

    def skip(self, *tokens: str) -> str:
        while self.token in tokens:
            self.take()
        return self.token

    def key(self, place: Place) -> Place:
        while self.skip(".", "\n") not in ("=", ":", "]", ""):
            if place in self.counts:
                place = (*place, self.counts[place] - 1)
            line = self.line
            place = (*place, self.take().strip("\"'"))
            self.lines.setdefault(place, line)
        return place

    def header(self) -> Place:
        line = self.line
        self.take()
        is_item = self.token == "["
        self.skip("[")
        place = self.key(())
        self.skip("]")
        if is_item:
            self.counts[place] = self.counts.get(place, 0) + 1
            place = (*place, self.counts[place] - 1)
        self.lines[place] = line
        return place

    def pair(self, table: Place) -> None:
        place = self.key(table)
        self.take()
        self.value(place)

    def value(self, place: Place) -> None:
        self.skip("\n")
        self.lines.setdefault(place, self.line)
        self.wanted.discard(place)
        if not self.wanted or len(place) > limits.NESTING:  # Read no further.
            self.tokens = iter(())
            self.take()
        opening = self.take()
        if opening not in ("[", "{"):
            while self.token not in (",", "]", "}", "\n", ""):
                self.take()
            return
        index = 0
        while self.skip(",", "\n") not in ("]", "}", ""):
            if opening == "{":
                self.pair(place)
            else:
                self.value((*place, index))
            index += 1
        self.take()
