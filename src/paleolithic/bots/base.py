"""What a bot is, and asking one for a step that can be trusted."""

from __future__ import annotations

from random import Random
from typing import Protocol

from paleolithic.locale import _
from paleolithic.locale.story import explain
from paleolithic.rules import Game, MalformedStepError, Step, parse_step, why_not


class Bot(Protocol):
    """A computer player: any object with this one method."""

    def choose(self, game: Game, rng: Random) -> Step | str:
        """A legal step, or its notation, for the player whose turn it is.

        It is never asked about a roll or a draw. Take all randomness from `rng`.
        """
        ...


class BotError(Exception):
    """A bot could not start, crashed, took too long, or answered with no legal step."""


def decide(bot: Bot, game: Game, rng: Random) -> Step:
    """Ask a bot, and check its answer. The bot gets a copy, so it cannot change `game`."""
    answer: object = bot.choose(game.copy(), rng)
    try:
        step = answer if isinstance(answer, Step) else parse_step(str(answer))
    except MalformedStepError:
        raise BotError(_fault(game, str(answer), _("That is not a step."))) from None
    if reasons := why_not(game.position, step):
        why = " ".join(explain(game.position, reason) for reason in reasons)
        raise BotError(_fault(game, str(step), why))
    return step


def _fault(game: Game, answer: str, why: str) -> str:
    return _(
        "Its answer {answer} is not legal. {why} The legal steps were: {steps}.",
        answer=repr(answer[:200]),
        why=why,
        steps=", ".join(map(str, game.legal_steps())),
    )
