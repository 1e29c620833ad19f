"""The home page and the set-up page."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse

from paleolithic import art
from paleolithic.editions import built_in_edition
from paleolithic.locale import local
from paleolithic.rules import MAX_PLAYERS, MIN_PLAYERS, Edition
from paleolithic.web.access import CallerDep
from paleolithic.web.guide import skill_parts
from paleolithic.web.rendering import render
from paleolithic.web.saved_editions import find_edition, playable_editions

router = APIRouter(include_in_schema=False)


def cultures_json(edition: Edition) -> list[dict[str, Any]]:
    """What a player needs to choose a culture."""
    return [
        {
            "id": culture.id,
            "name": local(culture.name),
            "animal": local(culture.animal),
            "drawing": art.animal_drawing(culture),
            "colour": art.culture_colour(culture.colour),
            "own_points": culture.own_points,
            "set": culture.set._asdict(),
            "set_points": culture.set_points,
        }
        for culture in edition.cultures.values()
    ]


@router.get("/")
def home(request: Request, caller: CallerDep) -> HTMLResponse:
    data = {"cultures": cultures_json(built_in_edition())}
    return render(request, "home.html", is_host=caller.is_host, data=data)


@router.get("/new")
async def set_up(request: Request, edition: str | None = None) -> HTMLResponse:
    chosen = await find_edition(request, edition)
    editions = await playable_editions(request)
    data = {
        "edition": edition,
        "cultures": cultures_json(chosen),
        "fewest": MIN_PLAYERS,
        "most": min(MAX_PLAYERS, len(chosen.cultures)),
    }
    legends = [
        (legend, art.legend_drawing(legend), skill_parts(legend))
        for legend in chosen.legends.values()
    ]
    return render(
        request, "set_up.html", edition=chosen, legends=legends, editions=editions, data=data
    )
