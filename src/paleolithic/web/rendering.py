"""Rendering pages from templates."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from paleolithic.locale import _, current_language, listing, local, ngettext
from paleolithic.locale.story import good_name, goods_phrase

if TYPE_CHECKING:
    from jinja2 import Environment


def drawing(name: str, label: str = "", css_class: str = "") -> Markup:
    """One of our drawings. With no label it is decoration, and screen readers pass over it."""
    role = Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'
    return Markup('<svg class="drawing {}" {}><use href="/art/sprite.svg#{}"/></svg>').format(
        css_class, Markup(role), name
    )


@cache
def _templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        _=_,
        ngettext=ngettext,
        local=local,
        listing=listing,
        drawing=drawing,
        good_name=good_name,
        goods_phrase=goods_phrase,
    )
    return environment


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    """A page in the request's language. A `data` value reaches its script as `pageData()`."""
    page = _templates().get_template(template)
    html = page.render(request=request, language=current_language(), **context)
    return HTMLResponse(html, status, headers={"Cache-Control": "no-store"})
