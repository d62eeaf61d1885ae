"""What is seen to move on the board."""

from collections.abc import Iterator
from typing import Any

from astrolabio.engine import Event
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.widgets import Motion


def motions(event: Event, viewer: int | None, catalog: Catalog, draw: Any) -> Iterator[Motion]:
    """`draw` has the macros of `pieces.html`."""
    house = f"#house-{getattr(event, 'seat', '')}"
    match event:
        case events.AgentSent(seat, card, space):
            start = "#dock" if seat == viewer else house
            yield Motion("travel", ghost=draw.card(catalog.cards[card]), path=(start, f"#space-{space}"))
            yield _agent_goes(house, space)
        case events.RivalMoved(_, space):
            yield _agent_goes(house, space)
        case events.Acquired(_, card):
            start = f".market [data-card='{card}'], #open-market"
            yield Motion("travel", ghost=draw.card(catalog.cards[card]), path=(start, house))
        case events.IntriguePlayed(_, card):
            yield Motion("land", ghost=draw.intrigue(catalog.intrigues[card]))
        case events.CardsSeen(seat, cards) if seat == viewer:
            for card in dict.fromkeys(cards):
                held = f".held[data-card='{card}']"
                yield Motion("travel", held, path=(house, held))
        case events.Deployed(seat, troops) if troops:
            yield Motion(
                "travel", ghost=draw.amount("fighters", troops, "troops"), path=(house, f"#force-{seat}")
            )
        case events.InfluenceChanged(faction=faction):
            yield Motion("glow", f".hue-{faction} > .track")
        case events.Revealed():
            yield Motion("glow", house)
        case events.ConflictClosed(_, winner):
            yield Motion("glow", "#conflict" if winner is None else f"#conflict, #house-{winner}")
        case events.RoundOpened():
            yield Motion("land", "#conflict .stake")


def _agent_goes(house: str, space: str) -> Motion:
    return Motion("travel", f"#agent-{space}", path=(house, f"#agent-{space}"))
