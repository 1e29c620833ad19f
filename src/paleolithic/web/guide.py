"""The rules, with the built-in edition's numbers, and the About page."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from paleolithic import art
from paleolithic.editions import built_in_edition
from paleolithic.locale import _
from paleolithic.locale.story import good_name, goods_phrase
from paleolithic.rules import Legend
from paleolithic.rules.goods import GOODS
from paleolithic.web.rendering import render

router = APIRouter(include_in_schema=False)

_DESCRIPTION = "https://mj9981168.pixnet.net/blog/post/229990983"


@router.get("/rules")
def rules(request: Request) -> HTMLResponse:
    edition = built_in_edition()
    return render(
        request, "guide/rules.html", edition=edition, art=art, goods=GOODS, skill=skill_parts
    )


@router.get("/about")
def about(request: Request) -> HTMLResponse:
    return render(request, "guide/about.html", description=_DESCRIPTION)


def skill_parts(legend: Legend) -> list[str]:
    """What a legend's skill does, a sentence for each part, in the order in which they happen."""
    parts = []
    if legend.pay:
        parts.append(_("Pay any 1 good."))
    if any(legend.cubes):
        parts.append(_("Take 1 resource from the card."))
    if any(legend.gain):
        parts.append(_("Take {goods} from the supply.", goods=goods_phrase(legend.gain)))
    if legend.recruit:
        parts.append(_("Your waiting caveman, if you have one, joins you here."))
    if legend.roll_for == "cube":
        parts.append(_("Roll a die, and take that many more of the same kind."))
    elif legend.roll_for:
        parts.append(_("Roll a die, and take that much {good}.", good=good_name(legend.roll_for)))
    return parts
