"""Who can play a seat. A page can reach only these levels, and the bots that its host has added."""

from typing import Literal, TypeAlias

from paleolithic.locale import N_

Level = Literal["gentle", "easy", "normal", "hard", "expert"]
PlayerKind: TypeAlias = str
"""A key of `PLAYER_KINDS`, or a host's own bot, which always has a colon: `mybot:Gatherer`."""

PLAYER_KINDS: dict[PlayerKind, str] = {
    "local": N_("Person, on this device"),
    "remote": N_("Person, on another device"),
    "gentle": N_("Computer: gentle"),
    "easy": N_("Computer: easy"),
    "normal": N_("Computer: normal"),
    "hard": N_("Computer: hard"),
    "expert": N_("Computer: expert"),
}
COMPANION: PlayerKind = "companion"
"""Beside an errand of the journey: it stays at home, and never buys. Set-up does not offer it."""
LEVEL_NAMES: dict[PlayerKind, str] = {
    "gentle": N_("Gentle"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}


def is_own_bot(player: PlayerKind) -> bool:
    return ":" in player


def own_bot_name(player: PlayerKind) -> str:
    return player.partition(":")[2]


def level_of(player: PlayerKind) -> str:
    """The level that plays for a computer: `normal`, where a host's own bot cannot."""
    return player if player in LEVEL_NAMES else "normal"
