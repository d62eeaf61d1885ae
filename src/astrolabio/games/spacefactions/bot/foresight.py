"""For the search bot: it plays a few turns on, and counts what was captured."""

from collections.abc import Sequence
from math import exp, inf

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Sight
from astrolabio.games.spacefactions.bot import attacking, opening, positioning
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook
from astrolabio.games.spacefactions.content.types import Content
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn
from astrolabio.games.spacefactions.rules import launching, scoring
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.state import Faction, State
from astrolabio.games.spacefactions.view import View

_ATTACKS_TRIED = 5
_FLIGHTS_TRIED = 8
# What a ship in flight is worth, in points of the count.
_SHIP_IN_FLIGHT = 0.2
# The lead at which it takes its chances to be about three in four.
_CLEAR_LEAD = 2.0


class BattleForesight(Foresight[State, AnyMove, View, Content]):
    budget = 1000
    game: SpaceFactions

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        scene = Scene(self.game.catalog, known_state(sight.view), sight.seat)
        if not scene.state.round or launching.awaiting_card(scene.turn) or launching.must_launch(scene):
            return ()
        outlook = Outlook(scene, sight.view)
        moves = _best(list(attacking.ideas(outlook)), _ATTACKS_TRIED)
        moves += _best(list(positioning.ideas(outlook, sight.luck)), _FLIGHTS_TRIED)
        if launching.may_launch(scene.turn) and (launch := opening.launch(outlook, sight.luck)):
            moves.append(launch.move)
        return [*moves, EndTurn()] if scene.turn.acted else moves

    def clock(self, state: State) -> int:
        return state.turn.number

    def horizon(self, state: State) -> int:
        """Far enough for each rival to answer, and for the bot to answer them."""
        return state.turn.number + len(state.playing()) + 1

    def worth(self, state: State, seat: int) -> float:
        if state.outcome is not None:
            return super().worth(state, seat)
        scores = [-inf if faction.resigned else _score(faction) for faction in state.factions]
        catalog = self.game.catalog
        if (
            scoring.centre_is_scoring(catalog, state)
            and (holder := scoring.holder(catalog, state)) is not None
        ):
            scores[holder] += min(catalog.count.centre, scoring.left_in_centre(catalog, state))
        odds = [exp((score - max(scores)) / _CLEAR_LEAD) for score in scores]
        return odds[seat] / sum(odds)


def _score(faction: Faction) -> float:
    return faction.count + _SHIP_IN_FLIGHT * len(faction.in_flight())


def _best(ideas: list[Idea], count: int) -> list[AnyMove]:
    return list(dict.fromkeys(idea.move for idea in sorted(ideas, key=lambda idea: -idea.worth)))[:count]
