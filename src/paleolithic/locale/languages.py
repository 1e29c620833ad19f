"""Which language is in use."""

from __future__ import annotations

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Language = Literal["zh-TW", "en"]
LANGUAGES: tuple[Language, ...] = ("zh-TW", "en")

_current: ContextVar[Language] = ContextVar("language", default="en")


def current_language() -> Language:
    return _current.get()


@contextmanager
def using(language: Language) -> Iterator[None]:
    """Word everything inside the block, in this task or thread, in one language."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def negotiate(preferences: str) -> Language:
    """The first of our languages in a list such as `ja,zh-HK;q=0.8`. Any Chinese gives zh-TW."""
    for tag in preferences.lower().replace(":", ",").split(","):
        if tag.strip().startswith(("zh", "chinese")):
            return "zh-TW"
        if tag.strip().startswith("en"):
            return "en"
    return "en"


def system_language() -> Language:
    """The language of the terminal. Windows sets no variable, and names it `Chinese_Taiwan`."""
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return negotiate(next(filter(None, chosen), "") or locale.setlocale(locale.LC_CTYPE))
