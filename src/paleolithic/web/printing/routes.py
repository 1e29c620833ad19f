"""The print-and-play page."""

from collections.abc import Iterator

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool

from paleolithic import art
from paleolithic.museum import age_of
from paleolithic.rules import GOODS, Edition
from paleolithic.web.printing.fitting import fitted_lines, fitted_name
from paleolithic.web.printing.ink import Ink, printed_island, printed_symbols
from paleolithic.web.printing.sheets import harvest_table, sheets
from paleolithic.web.rendering import render
from paleolithic.web.saved_editions import BUILT_IN, find_edition

router = APIRouter(include_in_schema=False)

_LAYOUT = "tall"
_COMMON_GROUPS = (
    "good-",
    "die-",
    "piece-",
    "icon-star",
    "icon-explore",
    "icon-craft",
    "icon-build",
)


@router.get("/print")
async def print_and_play(request: Request, edition: str = "", ink: Ink = "colour") -> HTMLResponse:
    found = await find_edition(request, edition)
    key = "" if edition == BUILT_IN else edition
    return await run_in_threadpool(print_page, request, found, key, ink)


def print_page(request: Request, edition: Edition, key: str, ink: Ink) -> HTMLResponse:
    """All of an edition's sheets. The drawings are in the page, so none can be late to print."""
    looks = art.edition_art(edition)
    return render(
        request,
        "print/page.html",
        edition=edition,
        edition_key=key,
        ink=ink,
        sheets=sheets(edition),
        looks=looks,
        layout=looks["layouts"][_LAYOUT],
        symbols=Markup(printed_symbols(dict.fromkeys(_drawings(edition)), ink)),
        island=Markup(printed_island(_LAYOUT, ink)),
        age_of=age_of,
        fitted_lines=fitted_lines,
        fitted_name=fitted_name,
        harvest_table=harvest_table,
        GOODS=GOODS,
    )


def _drawings(edition: Edition) -> Iterator[str]:
    yield from (name for name in art.drawing_names() if name.startswith(_COMMON_GROUPS))
    yield from map(art.artifact_drawing, edition.artifacts.values())
    yield from map(art.village_drawing, edition.villages.values())
    yield from map(art.legend_drawing, edition.legends.values())
    yield from map(art.site_drawing, edition.sites.values())
    yield from map(art.animal_drawing, edition.cultures.values())
    yield from map(art.emblem_drawing, edition.cultures.values())
