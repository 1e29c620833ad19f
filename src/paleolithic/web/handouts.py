"""What a teacher prints: a lesson plan and a worksheet, one page each."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from paleolithic.locale import N_
from paleolithic.museum import exhibits
from paleolithic.museum.atlas import atlas
from paleolithic.web.rendering import render

router = APIRouter(include_in_schema=False)

# The worksheet's exercises, which the plan answers. Uses are in another order than their tools.
_CULTURES = ("culture/beinan", "era/shihsanhang", "culture/dabenkeng", "era/changbin")
_TOOLS = ("spindle-whorl", "shell-knife", "stepped-adze", "net-sinker")
_USES = {
    "stepped-adze": N_("Shaping wood"),
    "spindle-whorl": N_("Making thread"),
    "net-sinker": N_("Catching fish"),
    "shell-knife": N_("Cutting crops"),
}


def _handout(request: Request, template: str) -> HTMLResponse:
    by_key = {exhibit.key: exhibit for exhibit in exhibits()}
    return render(
        request,
        template,
        atlas=atlas(),
        cultures=[by_key[key] for key in _CULTURES],
        tools=[by_key[f"artifact/{tool}"] for tool in _TOOLS],
        uses=_USES,
    )


@router.get("/teach/plan")
def plan(request: Request) -> HTMLResponse:
    return _handout(request, "handouts/plan.html")


@router.get("/teach/worksheet")
def worksheet(request: Request) -> HTMLResponse:
    return _handout(request, "handouts/worksheet.html")
