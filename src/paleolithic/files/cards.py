"""An edition's artifact cards and village tiles as rows of a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from paleolithic.files import limits
from paleolithic.files.faults import Fault, FileError, Severity, nearest, quote, refusal, with_guess
from paleolithic.files.spreadsheet import Row, csv_text, plain, read_rows, whole_number
from paleolithic.locale import LANGUAGES, N_, _, local, using
from paleolithic.locale.story import good_name
from paleolithic.rules import GOODS, RESOURCES, Text

Data = dict[str, Any]

_KINDS = {"artifacts": N_("Artifact card"), "villages": N_("Village tile")}
_MOST = {"artifacts": limits.ARTIFACTS, "villages": limits.VILLAGES}
_LONGEST = {"name": limits.NAME_LENGTH, "note": limits.NOTE_LENGTH, "art": limits.ID_LENGTH}
_ID = re.compile(rf"[a-z0-9][a-z0-9-]{{0,{limits.ID_LENGTH - 1}}}")
_OTHER_WORDS = {
    "name": ["名稱", "名字", "卡名", "文物名稱"],
    "points": ["score", "基本分數", "得分"],
    "category": ["種類", "分類"],
    "note": ["備註", "說明"],
    "artifacts": ["artifact", "card", "文物"],
    "villages": ["village", "tile", "部落", "板塊"],
}


class Cards(NamedTuple):
    lists: dict[str, list[Data]]
    """`artifacts`, `villages` or both: only the kinds that the file has."""
    warnings: list[Fault]


def cards_csv(data: Data) -> str:
    """The cards and tiles of an edition's content, headed in the current language."""
    headings = _headings()
    names = [local(culture["name"]) for culture in data["cultures"]]
    cultures = {
        culture["id"]: name
        for culture, name in zip(data["cultures"], names, strict=True)
        if _cultures(data).get(plain(name)) == culture["id"]
    }
    rows = [_cells(kind, card, cultures) for kind in _KINDS for card in data[kind]]
    return csv_text([headings.values(), *([row.get(key, "") for key in headings] for row in rows)])


def read_cards(content: bytes, data: Data, name: str = "") -> Cards:
    """The cards in a CSV file, to replace those of the edition `data`. Raises `FileError`."""
    known = _in_any_language(_headings, {"name": "name", "note": "note"})
    rows = read_rows(content, name, known)
    if rows and sum(map(bool, rows[0].cells)) > limits.KEYS:
        cause = _("There are more than {limit} keys here.", limit=limits.KEYS)
        raise refusal(name, cause, rows[0].line)
    columns = [known.get(plain(cell)) for cell in rows[0].cells] if rows else []
    if not {"name", "name.zh-TW", "name.en"} & {*columns} or not {*GOODS} & {*columns}:
        cause = _(
            "No row has the headings of a name and a cost. "
            "Export the cards first, to see which columns there are."
        )
        raise refusal(name, cause)
    if len(rows) > 2 * sum(_MOST.values()):
        raise refusal(name, _("There may be at most {limit} of these.", limit=sum(_MOST.values())))
    reader = _Reader(data, rows[0], columns)
    for row in rows[1:]:
        if row.cells != rows[0].cells:
            reader.read(row)
    if faults := [fault for fault in reader.faults if fault.severity is not Severity.WARNING]:
        raise FileError(name, faults[: limits.FAULTS])
    if not reader.lists:
        raise refusal(name, _("There are no cards below the headings."))
    _give_ids(reader.lists, data)
    return Cards(reader.lists, reader.faults)


def _headings() -> dict[str, str]:
    return {
        "kind": _("Kind"),
        "name.zh-TW": _("Chinese name"),
        "name.en": _("English name"),
        "culture": _("Culture"),
        "category": _("Category"),
        "points": _("Points"),
        **{good: good_name(good).capitalize() for good in GOODS},
        "art": _("Drawing"),
        "note.zh-TW": _("Chinese note"),
        "note.en": _("English note"),
        "id": _("Id"),
    }


def _in_any_language(
    words: Callable[[], dict[str, str]], more: Mapping[str, str] | None = None
) -> dict[str, str]:
    """The key for each way of writing it, where `words()` gives each key's word."""
    pairs = [*(more or {}).items()]
    for language in LANGUAGES:
        with using(language):
            pairs += words().items()
    return {
        plain(spelling): key
        for key, word in pairs
        for spelling in (key, word, *_OTHER_WORDS.get(key, ()))
    }


def _cultures(data: Data) -> dict[str, str]:
    """A culture's id by any of its names, with or without 文化. An id outranks a name."""
    by_name = {
        spelling: culture["id"]
        for culture in data["cultures"]
        for name in _by_language(culture["name"]).values()
        for spelling in (plain(name).removesuffix("文化"), plain(name))
        if spelling
    }
    return by_name | {plain(culture["id"]): culture["id"] for culture in data["cultures"]}


def _by_language(text: Text) -> Mapping[str, str]:
    return dict.fromkeys(LANGUAGES, text) if isinstance(text, str) else text


def _cells(kind: str, card: Data, cultures: Mapping[str, str]) -> Data:
    cells = {**card, **card["cost"], "kind": _(_KINDS[kind]), "art": card.get("art") or ""}
    for key in ("name", "note"):
        texts = _by_language(card.get(key, ""))
        cells |= {f"{key}.{language}": texts.get(language, "") for language in LANGUAGES}
    if kind == "artifacts":
        cells["culture"] = cultures.get(card["culture"], card["culture"])
        cells["category"] = good_name(card["category"])
    return cells


class _Reader:
    """Gathers cards and faults, a row at a time."""

    def __init__(self, data: Data, heading: Row, columns: list[str | None]) -> None:
        self.lists: dict[str, list[Data]] = {}
        self.faults: list[Fault] = []
        self.columns = columns
        self.titles = _headings() | dict(zip(map(str, columns), heading.cells, strict=True))
        self.old: dict[str, Data] = {card["id"]: card for kind in _KINDS for card in data[kind]}
        self.choices = {
            "kind": _in_any_language(lambda: {kind: _(word) for kind, word in _KINDS.items()}),
            "category": _in_any_language(lambda: {good: good_name(good) for good in RESOURCES}),
            "culture": _cultures(data),
        }
        self.shown = {
            "kind": [_(word) for word in _KINDS.values()],
            "category": [good_name(good) for good in RESOURCES],
            "culture": [local(culture["name"]) for culture in data["cultures"]],
        }
        self.line = heading.line
        self.cells: dict[str, str] = {}
        self.known = {*columns}
        for index, (column, title) in enumerate(zip(columns, heading.cells, strict=True)):
            if column is None and title:
                cause = _("The column {value} is not known, and is left out.", value=quote(title))
                guess = nearest(title, _headings().values())
                self.fault("", with_guess(cause, guess), Severity.WARNING)
            elif column is not None and column in columns[:index]:
                self.fault("", _("{value} is used twice, and must be unique.", value=quote(title)))

    def fault(self, column: str, cause: str, severity: Severity = Severity.UNPLAYABLE) -> None:
        self.faults.append(Fault((), cause, severity, self.line, self.titles.get(column, "")))

    def read(self, row: Row) -> None:
        self.line = row.line
        self.cells = {key: cell for key, cell in zip(self.columns, row.cells, strict=False) if key}
        if sum(map(bool, row.cells)) == 1:
            cause = _("This row has only one cell, and is left out.")
            return self.fault("", cause, Severity.WARNING)
        if any(row.cells[len(self.columns) :]):
            return self.fault("", _("This row has more cells than there are headings."))
        if kind := self.kind():
            cards = self.lists.setdefault(kind, [])
            cards.append(self.card(kind))
            if len(cards) == _MOST[kind] + 1:
                self.fault("", _("There may be at most {limit} of these.", limit=_MOST[kind]))
        return None

    def kind(self) -> str | None:
        if self.cells.get("kind"):
            return self.choice("kind")
        has_artifact_part = any(self.cells.get(key) for key in ("culture", "category", "points"))
        return "villages" if self.cells.get("food") and not has_artifact_part else "artifacts"

    def card(self, kind: str) -> Data:
        card: Data = {"id": self.cells.get("id", ""), "name": self.text("name")}
        if not card["name"]:
            self.fault("", _("A name is needed, in at least one language."))
        if kind == "artifacts":
            card["culture"], card["category"] = self.choice("culture"), self.choice("category")
            if not self.cells.get("points"):
                self.fault("points", _("A number is needed here."))
            card["points"] = self.number("points")
        card["cost"] = {good: number for good in GOODS if (number := self.number(good))}
        art = self.words("art") if "art" in self.known else self.old_card().get("art")
        extras = {"note": self.text("note"), "art": art}
        return card | {key: value for key, value in extras.items() if value}

    def choice(self, column: str) -> str | None:
        cell = self.cells.get(column, "")
        chosen = self.choices[column].get(plain(cell))
        if chosen is None:
            wanted = " / ".join(self.shown[column])
            cause = _("This must be {wanted}, not {value}.", wanted=wanted, value=quote(cell))
            self.fault(column, cause if cell else _("This is missing."))
        return chosen

    def number(self, column: str) -> int:
        cell = self.cells.get(column, "")
        number = 0 if cell in ("", "-", "－", "–", "—") else whole_number(cell)
        if number is None:
            self.fault(column, _("This must be a whole number, not {value}.", value=quote(cell)))
        elif number > limits.NUMBER:
            cause = _(
                "This may be at most {limit}, not {value}.", limit=limits.NUMBER, value=number
            )
            self.fault(column, cause)
        return number or 0

    def words(self, column: str) -> str:
        cell, limit = self.cells.get(column, ""), _LONGEST[column.partition(".")[0]]
        if len(cell) > limit:
            self.fault(column, _("This may have at most {limit} characters.", limit=limit))
        return cell

    def old_card(self) -> Data:
        return self.old.get(self.cells.get("id", ""), {})

    def text(self, key: str) -> Text:
        """A language with no column keeps the text that the card with this id had."""
        texts = {} if self.cells.get(key) else dict(_by_language(self.old_card().get(key, "")))
        for language in LANGUAGES:
            if (column := f"{key}.{language}") in self.known:
                texts[language] = _mended(self.words(column), texts.get(language, ""))
        texts = {language: text for language, text in texts.items() if text}
        if {*texts} == {*LANGUAGES} and len({*texts.values()}) == 1:
            return texts["en"]
        return texts or self.words(key)


def _mended(text: str, before: str) -> str:
    """Excel saves as `?` each character that cp950 lacks. If that is all, keep the old text."""
    return before if text == before.encode("cp950", "replace").decode("cp950") else text


def _give_ids(lists: dict[str, list[Data]], data: Data) -> None:
    """A new or copied row gets an id of its own."""
    kept = {card["id"] for kind in _KINDS if kind not in lists for card in data[kind]}
    cards = [card for kind in lists.values() for card in kind]
    in_use = kept | {card["id"] for card in cards}
    fresh: Iterator[str] = (f"card-{n}" for n in count(1) if f"card-{n}" not in in_use)
    for card in cards:
        if card["id"] in kept or not _ID.fullmatch(card["id"]):
            card["id"] = next(fresh)
        kept.add(card["id"])
