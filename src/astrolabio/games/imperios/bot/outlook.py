"""What things are worth to the bot, in points that are about one of final Importancia each."""

import math
from functools import cache, cached_property

from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.moves import Bombard, Colonize, Hostile, Invade, Order, Rolled, Spy
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.actions.modifiers import modifiers, obstacles, resistance
from astrolabio.games.imperios.rules.attributes import level
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between, at_peace
from astrolabio.games.imperios.rules.ending import sides
from astrolabio.games.imperios.rules.galaxy.planets import distance, growth, income
from astrolabio.games.imperios.rules.phases.opening import total_income
from astrolabio.games.imperios.secrecy.belief import believed, known_resistance
from astrolabio.games.imperios.state import Planet
from astrolabio.games.imperios.terms import Attribute
from astrolabio.games.imperios.view import View

# The furthest that it looks ahead, in turns.
HORIZON = 8
# How many turns a rival is taken to need for each level of defence against an action.
TURNS_PER_LEVEL = {Invade: 4, Bombard: 6, Spy: 14}
TURNS_OF_PEACE = 6
# Whatever a rival could get to first, or take away, goes early in the list.
_URGENCY: dict[type[Order], int] = {Invade: 4, Colonize: 3, Bombard: 2, Spy: 1}


@cache
def chance(margin: int) -> float:
    """Of a roll whose modifiers exceed its difficulty by that much."""
    return float(fudge.odds(margin, 0).success)


class Outlook:
    # Each idea's gain is off by up to this many per cent, so that no two bots play alike.
    whim = 12
    # The chance of taking a planet beyond which it sends no more troops.
    sure_enough = 0.9
    # What a second try at one field, or against one rival's secrets, is worth beside the first.
    research_again, spy_again = 0.55, 0.5
    # The field from which its spies and invaders would rather copy an advance.
    loot: Attribute | None = None

    def __init__(self, view: View, content: Catalog) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.content = content
        self.state = state = believed(view)
        self.empire = state.empires[self.seat]
        self.own = state.planets_of(self.seat)
        # Turns in which what is won now can still be used.
        self.ahead = HORIZON if state.turn_limit is None else min(HORIZON, state.turn_limit - state.turn)
        self.adaptabilidad = level(state, self.seat, Attribute.ADAPTABILIDAD)
        self.income = total_income(state, content, self.seat)

    @cached_property
    def coin(self) -> float:
        """What 1$ is worth: less, the more it has for each action."""
        per_action = (self.empire.money + self.income) / (len(self.own) + 1)
        return min(1.0, self.ahead / 3) * math.pow(min(1.2, 2.2 / max(1.0, per_action)), 1.5)

    def level_of_people(self, planet: Planet, spent: int = 0) -> float:
        """What one more level costs a planet that has already lost `spent`."""
        regrowth = growth(planet, self.adaptabilidad, self.content) if self.ahead else 0
        if regrowth <= 0:
            return 1.3
        return 0.25 if planet.size - planet.levels + spent < regrowth else 0.7

    def newcomers(self, index: int, levels: float, room: int) -> float:
        """What more levels are worth on an own planet: nothing, if growth would bring them anyway."""
        if not self.ahead:
            return min(levels, room)
        rate = growth(self.state.planets[index], self.adaptabilidad, self.content)
        each = 1.2 if room > rate * self.ahead else 0.45
        return max(0, min(levels, room - max(0, rate))) * (self.bonus if index in self.outposts else each)

    @cached_property
    def bonus(self) -> float:
        """What +1 to one of next turn's rolls is worth. In a war, so is one more soldier."""
        return 0.25 * self.ahead + 1.3 * bool(self.fronts)

    @cached_property
    def outposts(self) -> set[int]:
        """The own planets from which it would invade."""
        return {self.ports[front][0] for front in self.fronts}

    def holding(self, planet: Planet) -> float:
        """What it is worth to own a planet: its Importancia in time, its income, and the action it gives."""
        rate = growth(planet, self.adaptabilidad, self.content)
        people = max(1, planet.levels)
        if rate < 0 and self.ahead:
            return max(0, people + rate * 2)
        comercio = level(self.state, self.seat, Attribute.COMERCIO)
        each_turn = 0.9 + 0.6 * self.coin * income(planet, comercio, self.content)
        grown = min(max(planet.size, people), people + rate * self.ahead)
        prizes = sum(
            5 * t.relic + t.treasure * self.coin for t in map(self.content.trait.__getitem__, planet.traits)
        )
        return max(0, 1 + planet.resources + grown) + self.ahead * each_turn + prizes

    def conquest(self, target: int, troops: int) -> float:
        """What it is worth to take a planet with that many troops, counting the rival's loss."""
        planet = self.state.planets[target]
        return (self.holding(planet) if planet.size else 5 + self.ahead) * (0.9 + self.spite(planet.owner))

    def discovery(self, cells: int) -> float:
        """What it is worth to explore an unknown planet that far away."""
        return self.ahead * (1.25 - 0.06 * cells)

    def mapping(self, rival: int) -> float:
        """What it is worth to learn where all of a rival's planets are."""
        return 0.25 * self.ahead * (len(self.state.planets_of(rival)) < 3)

    def field(self, attribute: Attribute) -> float:
        """What one more level is worth."""
        own = self.empire.attributes[attribute]
        war = 1.25 if self.fronts else 0.6
        stalled = sum(growth(self.state.planets[i], self.adaptabilidad, self.content) < 1 for i in self.own)
        weight = {
            Attribute.COMBATE: war,
            Attribute.FLOTA: war * 1.05,
            Attribute.ADAPTABILIDAD: (1.3 if own < 2 else 0.6) + 0.4 * stalled,
            Attribute.CIENCIA: 1.4 if self.ahead > 4 else 0.4,
            Attribute.COMERCIO: 0.25 + 0.3 * self.coin * len(self.own),
            Attribute.ORGANIZACION: 0.3,
            Attribute.ESPIONAJE: 0.55 if self.fronts else 0.2,
        }[attribute]
        return weight * self.ahead

    def appetite(self, order: Order) -> float:
        """What the gain of such an order is multiplied by."""
        return 1.0

    def urgency(self, order: Order) -> float:
        return _URGENCY.get(type(order), 0)

    def is_enemy(self, rival: int | None) -> bool:
        return (
            rival is not None
            and rival != self.seat
            and not self.state.empires[rival].out
            and not at_peace(self.state, self.seat, rival)
            and alliance_between(self.state, self.seat, rival) is None
        )

    @cached_property
    def ports(self) -> dict[int, list[int]]:
        """For each foreign planet within reach, the own planets that reach it, nearest first."""
        planets = self.state.planets
        ports = {}
        for target, planet in enumerate(planets):
            if planet.owner != self.seat:
                near = [(cells, i) for i in self.own if (cells := distance(planets[i], planet)) <= REACH]
                if near:
                    ports[target] = [index for _, index in sorted(near)]
        return ports

    @cached_property
    def fronts(self) -> list[int]:
        """Enemy planets within reach."""
        return [target for target in self.ports if self.is_enemy(self.state.planets[target].owner)]

    def spite(self, rival: int | None) -> float:
        """What a point that the rival loses is worth: more from a main opponent, or one that has attacked."""
        if rival is None:
            return 0.0
        opponents = sum(self.is_enemy(other) for other in self.state.living())
        grudge = any(raid.attacker == rival for raid in self.empire.raids)
        return min(1.0, 1 / max(1, opponents) + 0.15 + 0.3 * grudge)

    def belligerence(self, rival: int | None) -> float:
        """From 0 to 1. While a third side could profit from it, the bot is slow to start a war."""
        at_war = any(raid.attacker == rival for raid in self.empire.raids)
        if rival is None or at_war or self.ahead < 2 or len(sides(self.state)) <= 2:
            return 1.0
        return min(1.0, max(0, self.state.turn - TURNS_OF_PEACE) / 8)

    def margin(self, order: Rolled, won: int = 0) -> int:
        """Modifiers less difficulty, with a guess at what the enemy has."""
        state, seat = self.state, self.seat
        margin = fudge.added(modifiers(state, self.content, seat, order))
        margin -= fudge.added(obstacles(state, self.content, seat, order, won))
        if isinstance(order, Hostile):
            margin += resistance(state, order) - self.guess_resistance(order)
        return margin

    def guess_resistance(self, order: Hostile) -> int:
        seen, then = known_resistance(self.state, self.seat, order) or (-2, 0)
        return then + (self.state.turn - seen) // TURNS_PER_LEVEL[type(order)]

    def people_on(self, target: int) -> int:
        """A foreign planet's population, grown since it was surveyed."""
        planet, survey = self.state.planets[target], self.empire.reports[target].survey
        if survey is None:
            return 4
        if planet.owner is None:
            return planet.levels
        rate = max(0, growth(planet, 1, self.content))
        return min(planet.size, planet.levels + rate * (self.state.turn - survey.turn))
