"""A try at an errand or a match is an ordinary table, with a referee beside it."""

from __future__ import annotations

from paleolithic.journey.aims import Progress, progress
from paleolithic.journey.challenges import Challenge, challenge_of
from paleolithic.locale import _
from paleolithic.tables import Caller, Table, TableSeat, play, seating
from paleolithic.tables.players import LEVEL_NAMES, PlayerKind
from paleolithic.tables.refusals import Conflict

_LEVELS = [*LEVEL_NAMES]


def new_try(challenge: Challenge, caller: Caller, name: str = "", gentler: bool = False) -> Table:
    seats = [TableSeat(name or _("Young Elder"), challenge.culture)]
    seats += [
        TableSeat("", other.culture, _eased(other.player) if gentler else other.player)
        for other in challenge.others
    ]
    edition, rules = challenge.edition, challenge.rules
    return seating.new_table(edition, rules, seats, caller, steps=challenge.opening)


def can_ease(challenge: Challenge) -> bool:
    return any(_eased(other.player) != other.player for other in challenge.others)


def progress_at(challenge: Challenge, table: Table) -> Progress:
    moments = table.started().moments(min(len(challenge.opening), table.length))
    return progress(challenge.aims, moments, table.finished)


def refereed(table: Table) -> Table:
    """After a step or an undo. An errand ends once there is no star left to play for."""
    challenge = challenge_of(table.edition)
    if challenge and table.length < len(challenge.opening):
        raise Conflict("nothing-to-undo", _("You have no step to take back."))
    if challenge and challenge.kind == "errand" and progress_at(challenge, table).decided:
        return play.end(table)
    return table


def _eased(player: PlayerKind) -> PlayerKind:
    return _LEVELS[max(_LEVELS.index(player) - 1, 0)] if player in _LEVELS else player
