"""What stays the same all through a game: its edition, rules and cultures, with their art."""

from __future__ import annotations

from dataclasses import asdict

from paleolithic.art import edition_art
from paleolithic.locale import _, local
from paleolithic.locale.story import good_name, goods_phrase
from paleolithic.museum import age_of
from paleolithic.rules import Culture, Edition, Game, Legend, Site
from paleolithic.web.presenter.states import Json


def setting(game: Game) -> Json:
    """Everything that the page needs besides a `state`, in the current language."""
    edition = game.edition
    art = edition_art(edition)
    return {
        "rules": game.rules._asdict(),
        "goal": game.position.goal,
        "limits": asdict(edition.limits),
        "die": edition.die,
        "seats": [seat._asdict() for seat in game.seats],
        "cultures": {
            key: _culture(culture) | art["cultures"][key]
            for key, culture in edition.cultures.items()
        },
        "sites": [_site(site, art["sites"][number]) for number, site in edition.sites.items()],
        "cards": _cards(edition, art),
        "legends": {
            key: _legend(legend, art["legends"][key]) for key, legend in edition.legends.items()
        },
        "layouts": art["layouts"],
    }


def _culture(culture: Culture) -> Json:
    age = age_of(culture.id)
    return {
        "name": local(culture.name),
        "animalName": local(culture.animal),
        "age": (age.oldest, age.newest) if age else None,
        "ownPoints": culture.own_points,
        "set": culture.set,
        "setPoints": culture.set_points,
    }


def _site(site: Site, drawing: str) -> Json:
    return {
        "number": site.number,
        "name": local(site.name),
        "drawing": drawing,
        "harvest": [{"least": row.least, "goods": row.goods} for row in site.harvest],
    }


def _cards(edition: Edition, art: Json) -> Json:
    artifacts = {
        key: {
            "kind": "artifact",
            "name": local(card.name),
            "drawing": art["artifacts"][key],
            "cost": card.cost,
            "points": card.points,
            "culture": card.culture,
            "category": card.category,
        }
        for key, card in edition.artifacts.items()
    }
    villages = {
        key: {
            "kind": "village",
            "name": local(tile.name),
            "drawing": art["villages"][key],
            "cost": tile.cost,
            "points": edition.limits.village_points,
        }
        for key, tile in edition.villages.items()
    }
    return artifacts | villages


def _legend(legend: Legend, drawing: str) -> Json:
    return {
        "name": local(legend.name),
        "figure": local(legend.figure),
        "drawing": drawing,
        "uses": legend.uses,
        "skill": _skill(legend),
    }


def _skill(legend: Legend) -> list[str]:
    """A sentence for each part of a skill, in the order in which they happen."""
    parts = []
    if legend.pay:
        parts.append(_("Pay any one good."))
    if any(legend.cubes):
        parts.append(_("Take one resource from this card."))
    if any(legend.gain):
        parts.append(_("Take {goods} from the supply.", goods=goods_phrase(legend.gain)))
    if legend.recruit:
        parts.append(_("If you have a caveman off the map, it joins you here."))
    if legend.roll_for == "cube":
        parts.append(_("Roll a die, and take that many more of the same."))
    elif legend.roll_for:
        parts.append(_("Roll a die, and take that much {good}.", good=good_name(legend.roll_for)))
    return parts
