"""Where the pages that every host has are found on a server."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from paleolithic.calls.looking import read_past
from paleolithic.editions import BUILT_IN, built_in_edition
from paleolithic.locale import Language
from paleolithic.pages import Page, album, challenge, guide, home, journey, learn, museum, replay
from paleolithic.pages.classroom.handouts import handout_page
from paleolithic.pages.print import print_page
from paleolithic.pages.print.ink import Ink
from paleolithic.server.access import CallerDep, TablesDep
from paleolithic.server.answers import go_to, show
from paleolithic.server.editor.playable import find_edition, playable_editions

router = APIRouter(include_in_schema=False)

Next = Annotated[str, Query(alias="next")]

_PLAIN: dict[str, Callable[[], Page]] = {
    "/": home.home_page,
    "/about": guide.about_page,
    "/album": album.album_page,
    "/art": guide.art_page,
    "/journey": journey.journey_page,
    "/museum": museum.gallery_page,
    "/teach/worksheet": lambda: handout_page("worksheet"),
}


def plain(request: Request) -> Response:
    return show(request, _PLAIN[request.url.path]())


for path in _PLAIN:
    router.get(path)(plain)


@router.get("/rules")
async def rules(request: Request, tables: TablesDep, table: str = "") -> Response:
    edition = (await tables.get(table)).edition if table else built_in_edition()
    return await run_in_threadpool(lambda: show(request, guide.rules_page(edition, table)))


@router.get("/new")
async def set_up(request: Request, edition: str | None = None) -> Response:
    chosen = await find_edition(request, edition)
    return show(request, home.set_up_page(chosen, edition, await playable_editions(request)))


@router.get("/t/{id}/replay")
async def look_back(request: Request, id: str, tables: TablesDep, caller: CallerDep) -> Response:
    if (await tables.get(id)).history is None:
        return go_to(f"t/{id}")
    return show(request, replay.replay_page(await read_past(tables, caller, id)))


@router.get("/learn")
async def tutorials(request: Request, way_back: Next = "") -> Response:
    return show(request, learn.menu_page(way_back))


@router.get("/learn/{id}")
async def tutorial(request: Request, id: str, way_back: Next = "") -> Response:
    if id not in learn.TUTORIALS:
        raise HTTPException(404)
    return show(request, learn.tutorial_page(id, way_back))


@router.get("/journey/{id}")
def puzzle(request: Request, id: str) -> Response:
    if id not in challenge.puzzle_ids():
        raise HTTPException(404)
    return show(request, challenge.puzzle_page(id))


@router.get("/print")
async def print_and_play(
    request: Request, edition: str = "", ink: Ink = "colour", words: Language | None = None
) -> Response:
    found, key = await find_edition(request, edition), "" if edition == BUILT_IN else edition
    return await run_in_threadpool(lambda: show(request, print_page(found, key, ink, words)))
