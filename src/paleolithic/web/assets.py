"""What pages load: scripts, styles, drawings and wording."""

from __future__ import annotations

import hashlib
import json
import mimetypes
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from paleolithic import art
from paleolithic.locale import Language, catalogue

router = APIRouter(include_in_schema=False)

_SVG = "image/svg+xml"
_SCRIPT = "text/javascript"
# Browsers keep a copy and ask whether it is still good, so an upgrade never mixes two versions.
_REVALIDATE = {"Cache-Control": "no-cache"}


class Static(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=Path(__file__).parent / "static")
        # The Windows registry may map these to text/plain, and browsers then refuse them.
        for extension, media_type in {".js": _SCRIPT, ".css": "text/css", ".svg": _SVG}.items():
            mimetypes.add_type(media_type, extension)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_REVALIDATE)
        return response


def asset(request: Request, text: str, media_type: str) -> Response:
    """Generated content that a browser downloads again only when it has changed."""
    content = text.encode()
    headers = {**_REVALIDATE, "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, media_type=media_type, headers=headers)


@router.get("/art/sprite.svg")
def sprite(request: Request) -> Response:
    return asset(request, art.sprite(), _SVG)


@router.get("/art/island-{layout}.svg")
def island(request: Request, layout: str) -> Response:
    if layout not in art.LAYOUTS:
        raise HTTPException(404)
    return asset(request, art.island(layout), _SVG)


@router.get("/wording/{language}.js")
def wording(request: Request, language: Language) -> Response:
    """The catalogue as a plain script: Safari mishandles modules that await a fetch."""
    messages = json.dumps(catalogue(language), ensure_ascii=False, separators=(",", ":"))
    return asset(request, f"window.wording={messages};", _SCRIPT)
