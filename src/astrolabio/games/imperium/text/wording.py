"""Names and sentences for events and refusals."""

from collections.abc import Mapping

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Voice
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.terms import FACTION_OF_ICON, Faction, Icon
from astrolabio.games.imperium.text.card_text import amounts, condition_text
from astrolabio.games.imperium.view import View


def content_namers(catalog: Catalog, voice: Voice) -> dict[str, Namer]:
    def piece(name: str) -> str:
        return catalog.names[name].in_(voice.language)

    def needs(name: str) -> str:
        condition = (catalog.spaces.get(name) or catalog.intrigues[name]).needs
        return condition_text(condition, voice) if condition else ""

    def icon(name: Icon) -> str:
        return piece(name) if name in FACTION_OF_ICON else voice.say(f"icon.{name}")

    def faction(name: Faction) -> str:
        return catalog.tracks[name].called.in_(voice.language)

    return {
        "piece": piece,
        "faction": faction,
        "needs": needs,
        "icon": icon,
        "amounts": lambda counts: amounts(counts, voice),
    }


def namers(view: View, catalog: Catalog, voice: Voice) -> Mapping[str, Namer]:
    def house(seat: int) -> str:
        return voice.say("game.rival") if seat == len(view.hands) else voice.name("seat", seat)

    return {**content_namers(catalog, voice), "house": house}


def narrate(event: Event, voice: Voice) -> str:
    facts = asdict(event)
    if isinstance(event, events.Gained | events.Paid | events.TollEarned):
        facts["goods"] = {name: n for name, n in facts.items() if name not in ("seat", "source", "space")}
    if isinstance(event, events.Decided):
        facts["tied"] = (*event.winners, event.runner_up)
    return voice.say(event.phrase, **facts)
