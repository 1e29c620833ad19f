"""Where the pages are found on a device. The build renders what it can, and the worker the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, get_args

from paleolithic.calls.looking import read_past
from paleolithic.device.table_document import OWNER
from paleolithic.locale import LANGUAGES, _
from paleolithic.pages import Page
from paleolithic.pages.replay import replay_page
from paleolithic.pages.table import table_page
from paleolithic.tables import Table
from paleolithic.tables.refusals import NotFound

if TYPE_CHECKING:
    from paleolithic.device.host import Host

Query = Mapping[str, str]

ASKED = ("edition", "ink", "next", "table", "words")
"""What a page's query may hold. The rest, such as what chat apps add to a link, is passed over."""

HOLLOW = {
    "table": Page("pages/table/table.html", data={"setting": {"seats": []}}),
    "replay": Page("pages/replay/replay.html", data=None),
    "error": Page("pages/shared/error.html", detail=""),
}
"""Built empty and filled in by the browser, so that a game never waits for Jinja."""

ANY_TABLE = "0" * 32
"""In a built page, it stands for any table of the built-in edition."""


async def page_at(host: Host, path: str, query: Query) -> Page:
    match path.split("/"):
        case ["t", table_id]:
            table = await host.tables.get(table_id)
            return await _of_a_lesson(host, path, table) if table.in_lesson else table_page(table)
        case ["teach" | "collect" | "lesson" | "quiz", *_]:
            return await _of_a_lesson(host, path)
        case ["t", table_id, "replay"]:
            return replay_page(await read_past(host.tables, OWNER, table_id))
    return await _away_from_a_game(host, path, query)


async def _of_a_lesson(host: Host, path: str, table: Table | None = None) -> Page:
    from paleolithic.device import classroom  # Late: a family's game needs none of it.

    if table:
        return await classroom.lesson_table_page(host, table)
    return await classroom.page_at(host, path.split("/"))


async def _away_from_a_game(host: Host, path: str, query: Query) -> Page:
    from paleolithic.pages import challenge, guide, home, learn, museum  # Late: no turn needs them.
    from paleolithic.pages.album import album_page
    from paleolithic.pages.journey import journey_page
    from paleolithic.pages.print import print_page
    from paleolithic.pages.print.ink import Ink

    key, way_back = query.get("edition"), query.get("next", "")
    match path.split("/"):
        case [""]:
            return Page("device/app/home.html", **home.home_page().values)
        case ["new"]:
            return home.set_up_page(host.edition(key), key, host.editions())
        case ["rules"]:
            table_id = query.get("table", "")
            if table_id in ("", ANY_TABLE):
                return guide.rules_page(host.edition(None), table_id)
            return guide.rules_page((await host.tables.get(table_id)).edition, table_id)
        case ["about"]:
            return guide.about_page()
        case ["album"]:
            return album_page()
        case ["journey"]:
            return journey_page()
        case ["museum"]:
            return museum.gallery_page()
        case ["learn"]:
            return learn.menu_page(way_back)
        case ["learn", tutorial] if tutorial in learn.TUTORIALS:
            return learn.tutorial_page(tutorial, way_back)
        case ["journey", puzzle] if puzzle in challenge.puzzle_ids():
            return challenge.puzzle_page(puzzle)
        case ["print"]:
            ink = next((each for each in get_args(Ink) if each == query.get("ink")), "colour")
            words = next((each for each in LANGUAGES if each == query.get("words")), None)
            return print_page(host.edition(key), key or "", ink, words)  # type: ignore[arg-type]
    raise NotFound("not-found", _("There is nothing at this address."))


def built_ahead(host: Host) -> Iterator[tuple[str, Query]]:
    """The pages that open with no Python."""
    from paleolithic.pages.challenge import puzzle_ids
    from paleolithic.pages.learn import TUTORIALS

    for path in ("", "new", "rules", "about", "museum", "journey", "learn", "print"):
        yield path, {}
    for path in ("lesson", "collect", "teach/plan", "teach/worksheet"):
        yield path, {}
    yield "album", {}
    yield "rules", {"table": ANY_TABLE}
    for tutorial in TUTORIALS:
        yield f"learn/{tutorial}", {}
    yield "learn/basics", {"next": "journey"}
    for puzzle in puzzle_ids():
        yield f"journey/{puzzle}", {}
    for key, _edition in host.editions():
        yield "new", {"edition": key}
