"""The search bot tries votes and kills on the likeliest sets of Aliens, up to the end of the phase."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Sight
from astrolabio.games.retribution.bot import cunning, odds
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, Kill, Ready, Shoot, Vote
from astrolabio.games.retribution.secrecy.redeal import imagine
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import WHOLE_VOTE, Power, Side
from astrolabio.games.retribution.view import View

_TARGETS_TRIED = 3
_TICKETS = 10**6
_KEY_POWERS = (Power.SIDE_RADIOLOGIST, Power.PROTECTOR)


class RetributionForesight(Foresight[State, AnyMove, View, Content]):
    budget = 2000
    # One vote seldom decides a day, so a lead in one or two worlds is mostly luck.
    caution = 1.5

    def usual(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        # The vote is the day's last concern, so one that stays where it is ends the turn.
        return self._improved(sight, self.game.heuristic(sight)) or Ready()

    def reaction(self, sight: Sight[State, AnyMove, View]) -> AnyMove | None:
        move = self.game.reaction(sight)
        return move and self._improved(sight, move)

    def _improved(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> AnyMove | None:
        return cunning.improved(Mind(sight.view, catalog_of(self.game)), move)

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        """Only the day's first vote: after it, the `usual` move follows the debate."""
        view = sight.view
        if view.me is None or not isinstance(usual, Vote | Kill | Shoot):
            return ()
        mind = Mind(view, catalog_of(self.game))
        targets = sight.luck.shuffled(mind.strangers)
        if not isinstance(usual, Vote):
            targets.sort(key=lambda seat: mind.suspicion[seat] - 3 * mind.reports[seat])
        elif view.board.votes[sight.seat] is not None:
            return ()
        elif mind.xeno:
            targets.sort(key=lambda seat: -mind.suspicion[seat] - 0.3 * view.board.votes.count(seat))
        else:
            targets = cunning.by_the_odds(mind, targets)
        targets = [seat for seat in targets if seat != usual.target]
        return [replace(usual, target=seat) for seat in targets[:_TARGETS_TRIED]]

    def guess(self, sight: Sight[State, AnyMove, View]) -> State:
        """A redeal fits what the seat knows for sure. This one's Aliens also fit the talk and the votes."""
        view, me = sight.view, sight.view.me
        if me is None or view.team or not (nests := _nests(sight)):
            return sight.redeal()
        nest = sight.luck.weighted(list(nests), [round(_TICKETS * chance) for chance in nests.values()])
        return imagine(catalog_of(self.game), view, me, sight.luck, nest)

    def clock(self, state: State) -> int:
        return state.board.turn

    def worth(self, state: State, seat: int) -> float:
        """In heads, of which a Xeno's counts for three."""
        if (outcome := state.board.outcome) is not None:
            lead = state.board.seats / 2
            return lead if seat in outcome.winners else -lead
        crew_lead, doomed = 0.0, [doom.seat for doom in state.hidden.doomed]
        for player in (state.players[living] for living in state.board.living if living not in doomed):
            weight = 0.5 + 0.5 * player.vote / WHOLE_VOTE
            crew_lead += weight + (player.power in _KEY_POWERS) if player.side is Side.CREW else -3 * weight
        return crew_lead if state.players[seat].side is Side.CREW else -crew_lead


# Cached, because one decision draws many guesses from the same odds.
@lru_cache(maxsize=1)
def _nests(sight: Sight[State, AnyMove, View]) -> dict[odds.Nest, float]:
    return odds.weigh_nests(catalog_of(sight.game), sight.view.board, sight.view.me) if sight.view.me else {}
