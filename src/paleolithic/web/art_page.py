"""The page that shows all the art side by side."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from paleolithic import art
from paleolithic.locale import N_
from paleolithic.web.rendering import render

router = APIRouter(include_in_schema=False)

SHELVES = {
    N_("Animals and people"): ("animal", "piece", "legend"),
    N_("Goods, dice and emblems"): ("good", "hollow", "die", "emblem"),
    N_("Artifacts and village tiles"): ("artifact", "village", "fallback"),
    N_("Sites and scenery"): ("site", "scenery"),
    N_("Faces and icons"): ("reaction", "icon"),
}


@router.get("/art")
def gallery(request: Request) -> HTMLResponse:
    shelves = {
        title: [
            name for group in groups for name in art.drawing_names() if name.startswith(f"{group}-")
        ]
        for title, groups in SHELVES.items()
    }
    return render(request, "art.html", shelves=shelves, layouts=art.LAYOUTS, colours=art.COLOURS)
