"""For the search bot: it plays the round out, and then prices what each house has."""

from collections.abc import Sequence
from math import exp

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Sight
from astrolabio.games.imperium.bot.heuristic import Thinker
from astrolabio.games.imperium.bot.worth import Worth, rounds_to_come
from astrolabio.games.imperium.content.types import Content
from astrolabio.games.imperium.game import Imperium
from astrolabio.games.imperium.moves import AnyMove, Buy, ChooseLeader, Reveal, SendAgent
from astrolabio.games.imperium.state import House, State
from astrolabio.games.imperium.terms import FACTION_OF_ICON
from astrolabio.games.imperium.view import View

_SPACES_TRIED = 7
_OTHER_CARDS_TRIED = 2
_MOVES_TRIED = 12
# The lead, in points, at which it takes its chances against one rival to be about three in four.
_CLEAR_LEAD = 1.5
# By level of influence, beyond the points that it has already given.
_INFLUENCE = (0.0, 0.45, 0.0, 0.55, 0.0, 0.1, 0.2)


class ImperiumForesight(Foresight[State, AnyMove, View, Content]):
    budget = 2400
    game: Imperium

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        moves = [move for move in sight.choices if not move.aside]
        if len(moves) < 2 or usual.aside or isinstance(usual, ChooseLeader):
            return ()
        worth = Worth(sight.view, sight.seat, self.game.catalog)
        placements = [move for move in moves if isinstance(move, SendAgent)]
        others = [move for move in moves if not isinstance(move, SendAgent)]
        if worth.horizon > 1:
            # What a card will do for a deck lies beyond this round, and the heuristic judges it better.
            if isinstance(usual, Buy):
                return ()
            others = [move for move in others if not isinstance(move, Buy)]
        if isinstance(usual, SendAgent) and worth.horizon > 1:
            others = [move for move in others if not isinstance(move, Reveal)]
        promising = _promising(Thinker(worth), placements, sight)
        return [*promising, *sight.luck.sample(others, _MOVES_TRIED - len(promising))]

    def clock(self, state: State) -> int:
        return len(state.board.conflicts)

    def worth(self, state: State, seat: int) -> float:
        if state.outcome is not None:
            # The margin still tells moves apart when all of them win, or all lose.
            return super().worth(state, seat) + 0.01 * state.houses[seat].points
        rounds = rounds_to_come(state.goal, self.clock(state), state.houses)
        odds = {
            player: exp(self._promise(state, state.houses[player], rounds) / _CLEAR_LEAD)
            for player in state.clockwise(0)
        }
        return odds[seat] / sum(odds.values()) + 0.01 * state.houses[seat].points

    def _promise(self, state: State, house: House, rounds: float) -> float:
        """In points, as a round opens with so many more to come. Prices follow what predicts final scores."""
        deck = [self.game.catalog.cards[card] for card in house.cards]
        per_card = (
            sum(card.cost or 0 for card in deck) * (0.2 + 0.18 * rounds)
            + sum(card.persuasion for card in deck) * 0.45
            + sum(card.swords for card in deck) * (0.6 + 0.24 * rounds)
            + sum(not FACTION_OF_ICON.keys().isdisjoint(card.icons) for card in deck) * (1.7 + 0.3 * rounds)
        )
        return (
            house.points
            + sum(_INFLUENCE[level] for level in house.influence.values())
            + min(house.solari, 10) * (0.01 + 0.028 * rounds)
            + min(house.spice, 8) * 0.19
            + min(house.water, 4) * (0.05 + 0.07 * rounds)
            + min(house.garrison + house.fighters, 7) * (0.2 + 0.02 * rounds)
            + len(state.hands[house.seat].intrigues) * 0.3
            + house.swordmaster * (0.45 + 0.33 * rounds)
            + house.council * 0.08 * rounds
            + list(state.board.control.values()).count(house.seat) * (0.2 + 0.05 * rounds)
            + (state.board.mentat == house.seat) * 0.55
            + per_card / max(1, len(deck))
        )


def _promising(
    thinker: Thinker, placements: list[SendAgent], sight: Sight[State, AnyMove, View]
) -> list[AnyMove]:
    """The heuristic's favourite spaces, each with its favourite card; and the first with other cards too."""
    chosen: list[SendAgent] = []
    left = placements
    while left and len(chosen) < _SPACES_TRIED and isinstance(best := thinker.best(left), SendAgent):
        chosen.append(best)
        left = [move for move in left if (move.space, move.deal) != (best.space, best.deal)]
    if not chosen:
        return list(sight.luck.sample(placements, _SPACES_TRIED))
    first = chosen[0]
    alike = [
        move for move in placements if (move.space, move.deal) == (first.space, first.deal) and move != first
    ]
    return [*chosen, *sight.luck.sample(alike, _OTHER_CARDS_TRIED)]
