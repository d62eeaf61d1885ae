"""For the search bot: it plans a turn in many moods, and tries each plan against the likely rival orders."""

from collections.abc import Sequence

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Draw, Sight
from astrolabio.games.imperios.bot import heuristic, planner, rivals
from astrolabio.games.imperios.bot.outlook import Outlook
from astrolabio.games.imperios.bot.strategist import Mood, Strategist
from astrolabio.games.imperios.bot.worth import lead_of, of_levels
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import AnyMove, ChooseRace, DesignRace, Ready, SetOrders
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.terms import Attribute, Levels
from astrolabio.games.imperios.view import View

_PLANS = 15
_PEACEFUL_FIELDS = (Attribute.CIENCIA, Attribute.ADAPTABILIDAD)
_USUAL_FIELDS = (Attribute.COMBATE, Attribute.FLOTA, *_PEACEFUL_FIELDS)
_NEGLECTED = (Attribute.ESPIONAJE, Attribute.ORGANIZACION)


class ImperiosForesight(Foresight[State, AnyMove, View, Catalog]):
    budget = 1200
    # The best of many plans is flattered by its luck.
    caution = 1.0

    def usual(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        if sight.view.turn == DESIGN:
            return _race(self.game.content.as_played(sight.view.balanced), sight.luck)
        return heuristic.govern(Strategist(sight.view, self.game.content), sight.luck)

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        """None until an enemy is within reach: in peace, one turn ahead tells plans apart poorly."""
        view, content = sight.view, self.game.content
        is_a_new_list = isinstance(usual, SetOrders) and view.ledger and not view.ledger.orders
        if not is_a_new_list or not Outlook(view, content).fronts:
            return ()
        plans = [planner.plan(Mood(view, content, sight.luck), sight.luck) for _ in range(_PLANS)]
        return [SetOrders(plan) for plan in plans if plan]

    def guess(self, sight: Sight[State, AnyMove, View]) -> State:
        """Orders are sealed, so the rivals' are part of the guess: those that the heuristic would give."""
        state, content = sight.redeal(), self.game.content
        rivals.bring_up_to_date(state, Outlook(sight.view, content), sight.luck)
        for seat in state.living():
            if seat != sight.seat:
                orders = planner.plan(Outlook(self.game.view(state, seat), content), sight.luck)
                state.empires[seat].orders, state.empires[seat].ready = list(orders), False
        return state

    def imagined(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        return Ready()

    def clock(self, state: State) -> int:
        return state.turn

    def worth(self, state: State, seat: int) -> float:
        return lead_of(state, self.game.content, seat)


def _race(content: Catalog, luck: Draw) -> AnyMove:
    """Where levels have prices, no design beats the ready races, so it takes a warlike one."""
    if not content.race_limits.prices:
        design = _design(content, luck)
        if not content.race_limits.fault_in(design):
            return DesignRace(design)
    races = sorted(content.races, key=lambda race: -of_levels(race.attributes.by_attribute()))
    return ChooseRace(luck.pick(races[: (len(races) + 1) // 2]).id)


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
