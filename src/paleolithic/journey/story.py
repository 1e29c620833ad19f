"""The journey's story: pictures and short sentences, each page with its sources."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from paleolithic.editions import read_own_toml
from paleolithic.museum.exhibits import Source, source
from paleolithic.rules.edition import Text


@dataclass(frozen=True)
class StoryPage:
    text: Text
    sources: tuple[Source, ...]
    scene: str | None
    made_up: bool
    """Whether it tells what is only our story."""


@dataclass(frozen=True)
class Chapter:
    culture: str
    title: Text
    pages: tuple[StoryPage, ...]
    ending: StoryPage


@dataclass(frozen=True)
class Story:
    start: tuple[StoryPage, ...]
    """What is true and what is made up. It comes before the first chapter that a child reads."""
    chapters: tuple[Chapter, ...]
    finale: tuple[StoryPage, ...]


@cache
def story() -> Story:
    told = read_own_toml(Path(__file__).with_suffix(".toml"))
    return Story(
        start=tuple(map(_page, told["start"])),
        chapters=tuple(map(_chapter, told["chapters"])),
        finale=tuple(map(_page, told["finale"])),
    )


def _chapter(entry: Mapping[str, Any]) -> Chapter:
    pages = tuple(map(_page, entry["pages"]))
    return Chapter(entry["culture"], entry["title"], pages, _page(entry["ending"]))


def _page(entry: Mapping[str, Any]) -> StoryPage:
    sources = tuple(map(source, entry["sources"]))
    return StoryPage(entry["text"], sources, entry.get("scene"), entry.get("made_up", False))
