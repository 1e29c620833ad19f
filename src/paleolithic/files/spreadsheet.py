"""CSV as spreadsheets write it and open it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from paleolithic.files import limits
from paleolithic.files.disk import decode
from paleolithic.files.faults import refusal
from paleolithic.locale import _

_SEPARATORS = ",;\t|，；:"
_TITLE_ROWS = 50
_FORMULA = re.compile(r"'*(?:\s*[-=+@＝＋－＠]|[\t\r\n])")
_COUNT = r"'?\+?([0-9]{1,9}(?:[.,][0-9]{1,2})?(?:[eE]\+?0?[0-9])?)"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    line: int
    cells: list[str]


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """CSV that Excel opens as UTF-8, in which no cell runs as a formula."""
    text = io.StringIO()
    # Every cell is quoted: where lists are split at `;`, half of a bare one could be a formula.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + text.getvalue()


def read_rows(content: bytes, name: str, headings: Mapping[str, str]) -> list[Row]:
    """The heading row and all below it that are not empty, or nothing if no row is a heading.

    The heading row, and with it the separator, is the one with the most `headings` (see `plain`).
    """
    if content.startswith(_WORKBOOKS):
        raise refusal(name, _("This is a workbook. In Excel, use Save As and choose CSV."))
    text = decode(content, name, limits.EDITION_BYTES)

    def known(row: Row) -> int:
        return sum(plain(cell) in headings for cell in row.cells[: limits.KEYS])

    lines = text.split("\n")
    filled = [(number, line) for number, line in enumerate(lines) if line.strip(_SEPARATORS + " ")]
    candidates = [
        (known(row), number, separator)
        for number, line in filled[:_TITLE_ROWS]
        for separator in _SEPARATORS
        for row in _split(line[:10_000], separator, name, number, strict=False)
    ]
    count, start, separator = max(candidates, key=lambda found: found[0], default=(0, 0, ""))
    if count < 2:
        return []
    return _split("\n".join(lines[start:]), separator, name, start, strict=True)


def plain(word: str) -> str:
    """A heading or a choice, whatever its width, case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", word).casefold()).replace("台", "臺")


def whole_number(cell: str) -> int | None:
    """A count such as `3`, `３`, `3.00` or `3E+00`, but not the ambiguous `1,000` or `1.000`."""
    found = re.fullmatch(_COUNT, unicodedata.normalize("NFKC", cell))
    number = float(found[1].replace(",", ".")) if found else None
    return int(number) if number is not None and number.is_integer() else None


def _split(text: str, separator: str, name: str, above: int, strict: bool) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    rows, line = [], above + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append(Row(line, [_as_typed(cell).strip() for cell in cells]))
            line = above + reader.line_num + 1
    except csv.Error:
        cause = _("A quotation mark in this row is not closed, or a cell is far too long.")
        raise refusal(name, cause, line) from None
    return rows


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
