"""Playing towards the endgame intrigues in hand."""

from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Timing
from astrolabio.games.imperium.content.vocabulary import Condition, Tally
from astrolabio.games.imperium.rules.effects.conditions import tally
from astrolabio.games.imperium.terms import Faction
from astrolabio.games.imperium.view import View


class Aims:
    def __init__(self, view: View, seat: int, catalog: Catalog, horizon: float) -> None:
        # What share of the points a condition is worth while only partly met. It shrinks as time runs out.
        self._on_the_way = 0.2 + 0.4 * min(1.0, horizon)
        held = (catalog.intrigues[card] for card in view.hands[seat].intrigues)
        # For each such intrigue: its condition, the points that it gives, and the count so far.
        self._aims = [
            (condition, effect.points, tally(condition, view.houses[seat], view.board, catalog))
            for intrigue in held
            if intrigue.timing is Timing.ENDGAME
            for effect in intrigue.effects
            if effect.points and (condition := effect.when or intrigue.needs)
        ]

    def points(self, of: Tally, change: int, faction: Faction | None = None) -> float:
        """The points that come nearer, or slip away, if that count changes by so much."""
        return sum(
            points * (self._progress(count + change, condition) - self._progress(count, condition))
            for condition, points, count in self._aims
            if condition.of is of and condition.faction is faction
        )

    def _progress(self, count: int, condition: Condition) -> float:
        return 1.0 if count >= condition.at_least else self._on_the_way * count / condition.at_least
