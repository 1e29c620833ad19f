"""Bots by name."""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable

from paleolithic.bots.base import Bot, BotError
from paleolithic.bots.baselines import GreedyBot, RandomBot
from paleolithic.bots.levels import EasyBot, NormalBot
from paleolithic.bots.program import TIMEOUT, ProgramBot

LEVELS = ("easy", "normal", "expert")
"""The bots that players are offered. No other may be reached from the web."""
MOST_PLAYOUTS = 10_000_000

_PLAIN: dict[str, Callable[[], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "easy": EasyBot,
    "normal": NormalBot,
}
_CLASS = re.compile(r"(?!exec:|expert:)\w+(\.\w+)*:\w+")


class UnknownBotError(ValueError):
    """The name is not that of any bot."""


def make_bot(name: str, timeout: float = TIMEOUT) -> Bot:
    """A new bot: one of ours, `exec:COMMAND` or `module:Class`. The last two run others' code.

    `timeout` is how many seconds an `exec:` program has for each decision.
    """
    check_name(name)
    if name in _PLAIN:
        return _PLAIN[name]()
    if name.startswith("exec:"):
        return ProgramBot(name.removeprefix("exec:"), timeout)
    if names_a_class(name):
        return _instantiate(name)
    from paleolithic.bots import expert  # Late, as it brings Numba.

    if name == "planner":
        return expert.Planner()
    return expert.Expert() if name == "expert" else expert.Expert(int(name.partition(":")[2]))


def check_name(name: str) -> None:
    """Raise `UnknownBotError` unless the name has a known form. Nothing is imported or started."""
    kind, colon, playouts = name.partition(":")
    if kind == "expert" and colon:
        if not (re.fullmatch("[0-9]{1,9}", playouts) and 1 <= int(playouts) <= MOST_PLAYOUTS):
            raise UnknownBotError(f"in {name!r}, playouts must be from 1 to {MOST_PLAYOUTS:,}")
    elif not (name in (*_PLAIN, "planner", "expert") or name[:5] == "exec:" or names_a_class(name)):
        raise UnknownBotError(
            f"there is no bot {name!r}; choose {', '.join(_PLAIN)}, planner, expert, expert:N, "
            "exec:COMMAND or module:Class"
        )


def names_a_class(name: str) -> bool:
    return _CLASS.fullmatch(name) is not None


def _instantiate(name: str) -> Bot:
    module_name, _, class_name = name.partition(":")
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        if not f"{module_name}.".startswith(f"{error.name}."):
            raise
        advice = " Leave out the '.py'." if module_name.endswith(".py") else ""
        raise BotError(f"there is no module {module_name!r}.{advice}") from None
    if not callable(getattr(module, class_name, None)):
        raise BotError(f"the module {module_name!r} has no class {class_name!r}.")
    bot: Bot = getattr(module, class_name)()
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{class_name} has no method choose(self, game, rng).")
    return bot
