"""The edition that comes with the game."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files

from paleolithic.rules import Edition, build_edition


def built_in_toml() -> str:
    """The built-in edition's file, comments and all."""
    return files(__name__).joinpath("formosa.toml").read_text(encoding="utf-8")


@cache
def built_in_edition() -> Edition:
    return build_edition(tomllib.loads(built_in_toml()))
