"""Where a house's points came from."""

from collections import Counter
from collections.abc import Container

from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import FRIENDSHIP, OPENING_POINTS
from astrolabio.games.imperium.view import View


def sources_of_points(house: House, view: View, catalog: Catalog) -> dict[str, int]:
    """They add up to its points. "other" has the máster's corrections, and whatever was not recorded."""
    kinds: dict[str, Container[str]] = {
        "conflicts": catalog.conflicts,
        "cards": catalog.cards,
        "intrigues": catalog.intrigues,
    }
    points = Counter({kind: sum(piece in pieces for piece in house.earned) for kind, pieces in kinds.items()})
    points["friends"] = sum(level >= FRIENDSHIP for level in house.influence.values())
    points["alliances"] = list(view.board.alliances.values()).count(house.seat)
    points["opening"] = OPENING_POINTS.get(len(view.hands), 0)
    points["other"] = house.points - points.total()
    return {source: count for source, count in points.items() if count}
