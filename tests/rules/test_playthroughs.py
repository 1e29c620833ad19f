import pytest

from paleolithic.rules import Game, Rules, Seat, build_edition, position_json
from tests.support import PLAYTHROUGHS, read_json


def in_any_order(value):
    if isinstance(value, dict):
        return {key: in_any_order(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(in_any_order, value)] if value and type(value[0]) is dict else sorted(value)
    return value


def test_there_are_playthroughs():
    assert len(PLAYTHROUGHS) == 5


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_a_playthrough_reaches_its_stated_position(path):
    record = read_json(path)
    seats = [Seat(seat["name"], seat["culture"]) for seat in record["seats"]]
    game = Game(build_edition(record["edition"]), seats, Rules(**record["rules"]))
    for step in record["steps"]:
        assert step in map(str, game.legal_steps())
        game.play(step)
    stated = read_json(path.with_suffix(".position.json"))
    assert in_any_order(position_json(game.position)) == in_any_order(stated)
