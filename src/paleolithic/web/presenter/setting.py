"""What stays the same all through a game: its edition, rules and cultures, with their art."""

from __future__ import annotations

from dataclasses import asdict

from paleolithic.art import edition_art
from paleolithic.locale import local
from paleolithic.museum import age_of
from paleolithic.rules import Culture, Edition, Game, Legend, Site
from paleolithic.web.guide import skill_parts
from paleolithic.web.presenter.states import Json, state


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
        "opening": state(game.opening()),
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
        "skill": skill_parts(legend),
    }
