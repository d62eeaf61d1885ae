"""For the search bot: it tries votes and kills on the likeliest casts, up to the end of the phase."""

from collections.abc import Sequence
from math import exp

from msgspec.structs import replace

from astrolabio.bots.foresight import Foresight
from astrolabio.engine import Sight
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, Kill, Shoot, Vote
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import WHOLE_VOTE, Assertion, Role, Side
from astrolabio.games.retribution.view import View

_TARGETS_TRIED = 3
_CASTS_COMPARED = 12
# How much less likely a cast is, as a logarithm, for each thing in the thread that sits badly with it.
_FALSE_FINDING = 4.0
_FRIENDLY_FIRE = 1.5
_KEY_ROLES = (Role.SIDE_RADIOLOGIST, Role.PROTECTOR)


class RetributionForesight(Foresight[State, AnyMove, View, Content]):
    budget = 1000
    # One vote seldom decides a day, so a lead in one or two worlds is mostly luck.
    caution = 1.5

    def candidates(self, sight: Sight[State, AnyMove, View], usual: AnyMove) -> Sequence[AnyMove]:
        """Only the day's first vote: after it, the heuristic follows the debate."""
        view = sight.view
        if view.me is None or not isinstance(usual, Vote | Kill | Shoot):
            return ()
        mind = Mind(view, view.me, self.game.content)
        targets = sight.luck.shuffled(mind.strangers)
        if not isinstance(usual, Vote):
            targets.sort(key=lambda seat: mind.suspicion[seat] - 3 * mind.reports[seat])
        elif view.board.votes[sight.seat] is None:
            targets.sort(key=lambda seat: -mind.suspicion[seat] - 0.3 * view.board.votes.count(seat))
        else:
            return ()
        return [replace(usual, target=seat) for seat in targets[:_TARGETS_TRIED]]

    def guess(self, sight: Sight[State, AnyMove, View]) -> State:
        """A redeal fits what the seat knows for sure. Of several, this favours those that fit the talk."""
        casts = [sight.redeal() for _ in range(_CASTS_COMPARED)]
        strains = [_strain(sight.view.board, cast) for cast in casts]
        return sight.luck.weighted(casts, [round(1000 * exp(min(strains) - strain)) for strain in strains])

    def clock(self, state: State) -> int:
        return state.board.turn

    def worth(self, state: State, seat: int) -> float:
        """In heads, of which a Xeno's counts for three."""
        if (outcome := state.board.outcome) is not None:
            lead = state.board.seats / 2
            return lead if seat in outcome.winners else -lead
        crew_lead = 0.0
        for sheet in (state.sheets[living] for living in state.board.living):
            weight = 0.5 + 0.5 * sheet.vote / WHOLE_VOTE
            crew_lead += weight + (sheet.role in _KEY_ROLES) if sheet.side is Side.CREW else -3 * weight
        return crew_lead if state.sheets[seat].side is Side.CREW else -crew_lead


def _strain(board: Board, cast: State) -> float:
    """The crew reports truly, and Aliens seldom turn on each other."""
    sheets, strain = cast.sheets, 0.0
    for said in board.statements:
        speaker, subject = sheets[said.speaker], sheets[said.subject]
        if speaker.side is Side.XENO:
            strain += _FRIENDLY_FIRE * (
                subject.alien and said.assertion in (Assertion.ALIEN, Assertion.SUSPECT)
            )
        elif said.assertion in (Assertion.ALIEN, Assertion.HUMAN):
            strain += _FALSE_FINDING * (subject.alien != (said.assertion is Assertion.ALIEN))
    for votes in (*(verdict.votes for verdict in board.verdicts), board.votes):
        for voter, target in enumerate(votes):
            if target is not None and target != voter and sheets[voter].alien and sheets[target].alien:
                strain += _FRIENDLY_FIRE
    return strain
