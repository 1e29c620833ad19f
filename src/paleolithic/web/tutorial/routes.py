"""The tutorial's pages. They store nothing, so any guest may open them, however many at once."""

from __future__ import annotations

import re
from functools import cache
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Query, Request
from starlette.responses import HTMLResponse

from paleolithic.locale import Language, current_language, using
from paleolithic.web.access import CallerDep, get_services
from paleolithic.web.presenter import Json
from paleolithic.web.rendering import render
from paleolithic.web.tutorial.basics import BASICS
from paleolithic.web.tutorial.beats import played
from paleolithic.web.tutorial.extras import ACHIEVEMENTS, FULL, LEGENDS
from paleolithic.web.tutorial.practice import practice_edition

router = APIRouter(include_in_schema=False)

LESSONS = {lesson.id: lesson for lesson in (BASICS, ACHIEVEMENTS, FULL, LEGENDS)}

Next = Annotated[str, Query(alias="next")]
_LOCAL_PATH = re.compile(r"(/[A-Za-z0-9_-]{1,64}){1,6}")


def _way_back(path: str) -> str | None:
    """Anything but a plain path on this server is passed over."""
    return path if _LOCAL_PATH.fullmatch(path) else None


def _query(back: str | None) -> str:
    return f"?{urlencode({'next': back}, safe='/')}" if back else ""


@cache
def _played(lesson_id: str, language: Language) -> Json:
    with using(language):
        return played(LESSONS[lesson_id], practice_edition())


@router.get("/learn")
async def menu(request: Request, path: Next = "") -> HTMLResponse:
    back = _way_back(path)
    lessons = [*LESSONS.values()]
    return render(request, "learn/menu.html", lessons=lessons, back=back, query=_query(back))


@router.get("/learn/{lesson_id}")
async def lesson(
    request: Request, lesson_id: str, caller: CallerDep, path: Next = ""
) -> HTMLResponse:
    if lesson_id not in LESSONS:
        raise HTTPException(404)
    back = _way_back(path)
    ways = {
        "back": back,
        "menu": f"/learn{_query(back)}",
        "mayStart": caller.is_host or not get_services(request).options.require_key,
    }
    data = {**_played(lesson_id, current_language()), "ways": ways}
    return render(request, "learn/lesson.html", lesson=LESSONS[lesson_id], data=data)
