"""The search bot's outlook. It takes a war more seriously than the heuristic does."""

from functools import cached_property

from astrolabio.engine import Draw
from astrolabio.games.imperios.bot.outlook import Outlook
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import (
    ACTIONS,
    Bombard,
    Defend,
    Hostile,
    Invade,
    Levy,
    Oppress,
    Order,
    Produce,
    Spy,
    Transport,
)
from astrolabio.games.imperios.rules.galaxy.planets import distance
from astrolabio.games.imperios.secrecy.belief import known_resistance
from astrolabio.games.imperios.state import Planet
from astrolabio.games.imperios.terms import Attribute
from astrolabio.games.imperios.view import View

# Beside the heuristic's figures. They were fitted in duels against it.
_FIELDS_AT_WAR = {Attribute.COMBATE: 4.3, Attribute.FLOTA: 3.0}
_FIELDS = {
    Attribute.COMBATE: 1.7,
    Attribute.CIENCIA: 0.85,
    Attribute.COMERCIO: 1.4,
    Attribute.ADAPTABILIDAD: 1.1,
}
# Levies and oppression are liked a little more than pays, so that it plays the whole game.
_APPETITES: dict[type[Order], float] = {
    Defend: 1.5,
    Bombard: 1.4,
    Transport: 1.3,
    Spy: 1.9,
    Levy: 1.35,
    Produce: 1.1,
    Oppress: 1.8,
}
_LAND, _PEOPLE = 1.3, 1.4
# What a conquest gains by each soldier who stays, and each turn by the advance that comes with it.
_GARRISON, _LOOT = 0.5, 0.8
# And by each point of the threat that it ends.
_DISARMING = 1.8
# A rival at war arms faster than it seems to, and may have given Defensas. One at peace arms slowly.
_WARY, _BOLD = 2, -1
# Fewer people than this launch no invasion to speak of.
_ARMY = 5

_LEANINGS = (0.5, 1.0, 1.0, 2.0)


class Strategist(Outlook):
    whim = 3
    sure_enough = 0.99
    research_again, spy_again = 0.7, 0.75
    loot = Attribute.COMBATE

    def level_of_people(self, planet: Planet, spent: int = 0) -> float:
        return _PEOPLE * super().level_of_people(planet, spent)

    def holding(self, planet: Planet) -> float:
        return _LAND * super().holding(planet)

    def conquest(self, target: int, troops: int) -> float:
        planet = self.state.planets[target]
        worth = super().conquest(target, troops) + _GARRISON * min(troops, planet.size or troops)
        return (
            worth if planet.owner is None else worth + _LOOT * self.ahead + _DISARMING * self.threats[target]
        )

    def discovery(self, cells: int) -> float:
        return self.ahead * (2.05 - 0.17 * cells)

    def mapping(self, rival: int) -> float:
        unknown = len(self.state.planets) - len({*self.own, *self.empire.reports})
        return 0.3 * self.ahead * min(3, unknown)

    def field(self, attribute: Attribute) -> float:
        weights = _FIELDS | _FIELDS_AT_WAR if self.fronts else _FIELDS
        return weights.get(attribute, 1.0) * super().field(attribute)

    def appetite(self, order: Order) -> float:
        return _APPETITES.get(type(order), 1.0)

    def urgency(self, order: Order) -> float:
        """A planet that falls before its turn comes invades nobody."""
        threat = self.threats.get(order.target, 0) if isinstance(order, Invade) else 0
        return super().urgency(order) + threat

    def guess_resistance(self, order: Hostile) -> int:
        guess = super().guess_resistance(order)
        if not isinstance(order, Invade) or self.state.planets[order.target].owner is None:
            return guess
        return guess + (_WARY if known_resistance(self.state, self.seat, order) else _BOLD)

    @cached_property
    def threats(self) -> dict[int, float]:
        """How much it has to fear from each enemy planet: more from a full one, nearby or fought over."""
        planets = self.state.planets
        fought_over = {index for raid in self.empire.raids for index in (raid.origin, raid.planet)}
        threats = dict.fromkeys(self.fronts, 0.0)
        for front in self.fronts:
            if (people := self.people_on(front)) >= _ARMY:
                cells = distance(planets[front], planets[self.ports[front][0]])
                threats[front] = max(0, people - 2 - cells / 3 + 2 * (front in fought_over))
        return threats


class Mood(Strategist):
    """It cares more or less than usual for each field, action and planet, and is bolder or warier."""

    def __init__(self, view: View, content: Catalog, luck: Draw) -> None:
        super().__init__(view, content)
        self._fields = {attribute: luck.pick(_LEANINGS) for attribute in Attribute}
        self._actions = {action: luck.pick(_LEANINGS) for action in ACTIONS}
        self._planets = {index: luck.pick(_LEANINGS) for index in (*self.own, *self.fronts)}
        self._haste = {front: luck.between(0, 8) for front in self.fronts}
        self._fear = {front: luck.between(-3, 1) for front in self.fronts}

    def field(self, attribute: Attribute) -> float:
        return self._fields[attribute] * super().field(attribute)

    def appetite(self, order: Order) -> float:
        place = order.planet if isinstance(order, Defend) else getattr(order, "target", -1)
        return self._actions[type(order)] * self._planets.get(place, 1.0) * super().appetite(order)

    def urgency(self, order: Order) -> float:
        return super().urgency(order) + (self._haste.get(order.target, 0) if isinstance(order, Invade) else 0)

    def guess_resistance(self, order: Hostile) -> int:
        return super().guess_resistance(order) + isinstance(order, Invade) * self._fear.get(order.target, 0)
