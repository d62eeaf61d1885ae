"""The search bot plays on its own habits, and tries each kill up to the end of the night."""

from collections.abc import Sequence

from msgspec.structs import replace

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Sight
from astrolabio.games.retribution.bot import cunning
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, Kill, Ready, Shoot
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import WHOLE_VOTE, Power, Side
from astrolabio.games.retribution.view import View

_TARGETS_TRIED = 3
_KEY_POWERS = (Power.SIDE_RADIOLOGIST, Power.PROTECTOR)


class RetributionForesight(Foresight[State, AnyMove, View, Content]):
    budget = 1000
    # It guesses most roles blindly, so a lead in one or two worlds is mostly luck.
    caution = 1.5

    def usual(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        # The vote is the day's last concern, so one that stays where it is ends the turn.
        return self._improved(sight, self.game.heuristic(sight)) or Ready()

    def reaction(self, sight: Sight[State, AnyMove, View]) -> AnyMove | None:
        move = self._improved(sight, self.game.reaction(sight) or Ready())
        return None if isinstance(move, Ready) else move

    def _improved(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> AnyMove | None:
        return cunning.improved(Mind(sight.view, catalog_of(self.game)), move)

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        """Only kills. One vote seldom decides a day, and the odds choose it better than a few trials."""
        if not isinstance(usual, Kill | Shoot):
            return ()
        mind = Mind(sight.view, catalog_of(self.game))
        targets = [seat for seat in sight.luck.shuffled(mind.strangers) if seat != usual.target]
        targets.sort(key=lambda seat: mind.suspicion[seat] - 3 * mind.reports[seat])
        return [replace(usual, target=seat) for seat in targets[:_TARGETS_TRIED]]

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
