"""The museum's gallery, and each exhibit for the dialog that any page can open."""

from __future__ import annotations

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse, JSONResponse

from paleolithic.locale import _, local
from paleolithic.museum import Exhibit, Source, exhibits, find_exhibit
from paleolithic.museum.atlas import atlas
from paleolithic.museum.exhibits import source
from paleolithic.web.rendering import render

router = APIRouter(include_in_schema=False)

_ANCESTRY_SOURCES = ("matsu-ancestors", "mata", "hung-2013", "tsang-2012")


@router.get("/museum")
def gallery(request: Request) -> HTMLResponse:
    return render(
        request,
        "museum/gallery.html",
        atlas=atlas(),
        exhibits=exhibits,
        ancestry_sources=[_citation(source(each)) for each in _ANCESTRY_SOURCES],
    )


@router.get("/museum/exhibits/{kind}/{exhibit_id}")
def exhibit(kind: str, exhibit_id: str) -> JSONResponse:
    found = find_exhibit(kind, exhibit_id)
    if found is None:
        raise HTTPException(404, _("The museum has no such exhibit."))
    content = {
        **_label(found),
        "id": found.id,
        "text": local(found.text),
        "doubt": found.doubt and local(found.doubt),
        "facts": _facts(found),
        "related": [_label(each) for each in _related(found)],
        "sources": [_citation(each) for each in found.sources],
    }
    # The language comes from a cookie, which caches don't look at.
    return JSONResponse(content, headers={"Cache-Control": "no-store"})


def _label(exhibit: Exhibit) -> dict[str, str | None]:
    return {
        "key": exhibit.key,
        "name": local(exhibit.name),
        "drawing": exhibit.drawing,
        "colour": exhibit.colour,
    }


def _facts(exhibit: Exhibit) -> list[dict[str, str]]:
    facts = []
    if exhibit.age:
        oldest, newest = (f"{years:,}" for years in exhibit.age)
        when = _("About {oldest} to {newest} years ago", oldest=oldest, newest=newest)
        if exhibit.kind == "artifact":
            when = _(
                "Its culture: about {oldest} to {newest} years ago", oldest=oldest, newest=newest
            )
        facts.append({"icon": "icon-clock", "text": when})
    if exhibit.where:
        facts.append({"icon": "icon-pin", "text": local(exhibit.where)})
    return facts


def _related(exhibit: Exhibit) -> list[Exhibit]:
    """A culture's artifacts, or an artifact's culture."""
    others = {"culture": exhibits("artifact"), "artifact": exhibits("culture")}
    return [each for each in others.get(exhibit.kind, []) if each.culture == exhibit.culture]


def _citation(cited: Source) -> dict[str, str | None]:
    text = _("{by}: {about}", by=local(cited.by), about=local(cited.about))
    return {"text": text, "link": cited.link}
