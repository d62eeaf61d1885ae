"""For the search bot: it plans the turn in several moods, and plays each plan a turn or two on."""

from collections.abc import Sequence
from functools import cached_property

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Draw, Sight
from astrolabio.games.imperios.bot import planner
from astrolabio.games.imperios.bot.outlook import HORIZON, Outlook
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import ACTIONS, AnyMove, ChooseRace, DesignRace, Order, SetOrders
from astrolabio.games.imperios.rules.diplomacy.relations import same_faction
from astrolabio.games.imperios.rules.galaxy import species
from astrolabio.games.imperios.rules.galaxy.planets import total_importance
from astrolabio.games.imperios.state import Planet, State
from astrolabio.games.imperios.terms import Attribute, Levels
from astrolabio.games.imperios.view import View

_TURNS_AHEAD = 2

_PLANS = 7
_DESIGNS = 5
_LEANINGS = (0.7, 1.0, 1.4)
# In Importancia, with the end far off. Set from games between heuristic bots.
_LEVEL = {
    Attribute.COMBATE: 6.0,
    Attribute.CIENCIA: 4.0,
    Attribute.FLOTA: 5.5,
    Attribute.ADAPTABILIDAD: 4.0,
    Attribute.COMERCIO: 2.5,
    Attribute.ESPIONAJE: 0.5,
    Attribute.ORGANIZACION: 0.5,
}
_PLANET, _ROOM, _REPORT, _PRODUCTION, _COIN = 12.0, 0.4, 3.0, 2.0, 0.1
_FREE_PLANET = 5.0
_MOST_COINS = 20
_PEACEFUL_FIELDS = (Attribute.CIENCIA, Attribute.ADAPTABILIDAD)
_USUAL_FIELDS = (Attribute.COMBATE, Attribute.FLOTA, *_PEACEFUL_FIELDS)
_NEGLECTED = (Attribute.ESPIONAJE, Attribute.ORGANIZACION)


class Mood(Outlook):
    """An outlook that cares more or less than usual for land, money, harm, each field and each action."""

    def __init__(self, sight: Sight[State, AnyMove, View], content: Catalog) -> None:
        super().__init__(sight.view, content)
        self._land, self._money, self._harm = (sight.luck.pick(_LEANINGS) for _ in range(3))
        self._fields = {attribute: sight.luck.pick(_LEANINGS) for attribute in Attribute}
        self._actions = {action: sight.luck.pick(_LEANINGS) for action in ACTIONS}

    @cached_property
    def coin(self) -> float:
        return self._money * super().coin

    def holding(self, planet: Planet) -> float:
        return self._land * super().holding(planet)

    def field(self, attribute: Attribute) -> float:
        return self._fields[attribute] * super().field(attribute)

    def appetite(self, order: Order) -> float:
        return self._actions[type(order)]

    def spite(self, rival: int | None) -> float:
        return self._harm * super().spite(rival)


class ImperiosForesight(Foresight[State, AnyMove, View, Catalog]):
    budget = 400

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        content = self.game.content.as_played(sight.view.balanced)
        # Where levels have prices, no design is clearly better than a ready race.
        if isinstance(usual, ChooseRace) and not content.race_limits.prices:
            designs = [_design(content, sight.luck) for _ in range(_DESIGNS)]
            return [DesignRace(each) for each in designs if not content.race_limits.fault_in(each)]
        if not isinstance(usual, SetOrders) or (sight.view.ledger and sight.view.ledger.orders):
            return ()
        plans = [planner.plan(Mood(sight, self.game.content), sight.luck) for _ in range(_PLANS)]
        return [SetOrders(plan) for plan in plans if plan]

    def guess(self, sight: Sight[State, AnyMove, View]) -> State:
        """A redeal trusts old reports. This also supposes that the rivals have grown as fast as the bot."""
        state = sight.redeal()
        own, outlook = state.empires[sight.seat], Outlook(sight.view, self.game.content)
        for index, report in own.reports.items():
            planet = state.planets[index]
            if planet.owner is not None and report.owner == planet.owner != sight.seat:
                species.join(
                    planet.population, {planet.owner: max(0, outlook.people_on(index) - planet.levels)}
                )
        for seat, rival in enumerate(state.empires):
            if seat != sight.seat:
                rival.ready = False
                since = own.dossiers[seat].turn if seat in own.dossiers else 0
                for _ in range(sum(advance.turn > since for advance in own.advances)):
                    rival.attributes[sight.luck.pick(_USUAL_FIELDS)] += 1
        return state

    def clock(self, state: State) -> int:
        return state.turn

    def horizon(self, state: State) -> int:
        return state.turn + _TURNS_AHEAD

    def worth(self, state: State, seat: int) -> float:
        """Its side's strength, less that of the average rival."""
        ours = [
            other for other in range(len(state.empires)) if other == seat or same_faction(state, seat, other)
        ]
        theirs = [other for other in range(len(state.empires)) if other not in ours]
        return sum(_strength(state, s) for s in ours) / len(ours) - sum(
            _strength(state, s) for s in theirs
        ) / len(theirs)


def _design(content: Catalog, luck: Draw) -> Levels:
    """It gives up the two attributes that bots need least, and spreads the points over the usual fields."""
    limits = content.race_limits
    levels = dict.fromkeys(Attribute, 0) | dict.fromkeys(_NEGLECTED, limits.lowest)
    for _ in range(limits.points - sum(levels.values())):
        armed = levels[Attribute.COMBATE] + levels[Attribute.FLOTA] >= limits.combate_and_flota
        fields = _PEACEFUL_FIELDS if armed else _USUAL_FIELDS
        levels[
            luck.pick([field for field in fields if levels[field] < limits.highest] or list(Attribute))
        ] += 1
    return Levels.of(levels)


def _strength(state: State, seat: int) -> float:
    empire = state.empires[seat]
    if empire.out:
        return -20.0
    left = HORIZON if state.turn_limit is None else min(HORIZON, state.turn_limit - state.turn + 1)
    planets = [planet for planet in state.planets if planet.owner == seat]
    promise = sum(_LEVEL[attribute] * level for attribute, level in empire.attributes.items())
    promise += sum(_PLANET + _ROOM * max(0, planet.size - planet.levels) for planet in planets)
    promise += _REPORT * len(empire.reports) + _PRODUCTION * empire.production
    promise += _FREE_PLANET * sum(not state.planets[index].population for index in empire.reports)
    promise += _COIN * min(_MOST_COINS, empire.money)
    return total_importance(state, seat) + (0 if state.outcome else promise * left / HORIZON)
