import re
from collections import Counter

import pytest

from paleolithic import art
from paleolithic.rules import GOODS, build_edition
from paleolithic.web.printing.fitting import ems, fitted_lines
from paleolithic.web.printing.ink import printed_island, printed_symbols
from paleolithic.web.printing.sheets import sheets
from tests.support import edition_data
from tests.web.odd_edition import LONG, odd_edition_data


def cells(edition, part):
    return [cell for sheet in sheets(edition) if sheet.part.id == part for cell in sheet.cells]


@pytest.mark.parametrize("make_data", [edition_data, odd_edition_data])
def test_every_component_is_printed_once(make_data):
    edition = build_edition(make_data())
    assert cells(edition, "artifacts") == list(edition.artifacts.values())
    assert cells(edition, "villages") == list(edition.villages.values())
    assert cells(edition, "mats") == list(edition.cultures.values())
    assert Counter(cells(edition, "tokens")) == dict(zip(GOODS, edition.supply, strict=True))
    figures = cells(edition, "pieces")
    assert sum(figure.culture is None for figure in figures) == len(edition.legends)
    for culture in edition.cultures.values():
        assert Counter(figure.drawing for figure in figures if figure.culture == culture) == {
            "piece-caveman": edition.limits.cavemen,
            "piece-hut": edition.limits.huts,
            art.animal_drawing(culture): 1,
        }


def test_legends_that_turn_into_each_other_share_a_card(edition):
    cards = [(front.id, back.id) for front, back in cells(edition, "legends")]
    assert cards == [("elder", "warrior"), ("witch", "hunter")]


@pytest.mark.parametrize(
    ("die", "cubes", "lots"),
    [
        ([0, 1, 2, 3, 3, 4], [(0, 1, 2, 3, 3, 4)] * 2, []),
        ([1, 2, 4], [(1, 2, 4, 1, 2, 4)] * 2, []),
        ([0, 1, 1, 4], [], [0, 1, 1, 4]),
    ],
)
def test_printed_dice_keep_the_editions_odds(die, cubes, lots):
    edition = build_edition(edition_data() | {"die": die})
    assert (cells(edition, "dice"), cells(edition, "lots")) == (cubes, lots)


@pytest.mark.parametrize("text", ["", "臺東卑南", "Hongmaogang, Hsinchu", "W" * 80, *LONG.values()])
def test_a_site_name_fits_its_banner_whole(text):
    lines, size = fitted_lines(text, 116, 11)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(ems, lines)) * size <= 119


def test_low_ink_leaves_areas_pale_and_keeps_the_shapes():
    names = [name for name in art.drawing_names() if name.startswith(("artifact", "village"))]
    colour, low = (
        printed_island("tall", ink) + printed_symbols(names, ink) for ink in ("colour", "low")
    )
    assert re.findall(r' d="[^"]+"', low) == re.findall(r' d="[^"]+"', colour)
    fills = set(re.findall(r'fill="#(\w+)"', low)) - {"4a2c17", "a4968b"}
    assert min(min(bytes.fromhex(fill)) for fill in fills) > 190
