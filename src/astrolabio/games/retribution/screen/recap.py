"""How a voyage went: how near each side was to its nearest way of winning, from 0 to 100."""

from collections.abc import Sequence

from astrolabio.engine import Event, Voice
from astrolabio.games.retribution import events
from astrolabio.games.retribution.terms import Side
from astrolabio.games.retribution.view import View
from astrolabio.widgets.recap import Recap, Score

_WON = 100
_WEIGHTS: dict[type[Event], int] = {
    events.VoyageEnded: 5,
    events.Died: 4,
    events.TraitorJoined: 4,
    events.SaboteurExposed: 3,
    events.Survived: 3,
    events.HullDamaged: 2,
    events.WormholePassed: 2,
    events.MissionEnded: 1,
    events.Travelled: 1,
}


class RetributionRecap(Recap[View]):
    def scores(self, view: View, voice: Voice) -> Sequence[Score]:
        board, truth = view.board, view.truth
        assert truth is not None, "the máster sees the truth"
        xeno = [player for player in truth.sheets if player.side is Side.XENO]
        crew = [player for player in truth.sheets if player.side is Side.CREW]
        xeno_vote, crew_vote = (sum(p.vote for p in side if p.seat in board.living) for side in (xeno, crew))
        hunted_down = sum(player.seat not in board.living for player in xeno) / len(xeno)
        shares = {
            Side.CREW: (crew, max(hunted_down, board.parsecs / board.distance)),
            Side.XENO: (xeno, max(xeno_vote / max(1, crew_vote), 1 - board.hull / board.full_hull)),
        }
        winners = board.outcome.winners if board.outcome else ()
        return [
            Score(
                tuple(player.seat for player in players),
                voice.say(f"recap.{side}"),
                _WON if players[0].seat in winners else min(_WON - 1, round(_WON * share)),
            )
            for side, (players, share) in shares.items()
        ]

    def weight(self, event: Event) -> int:
        is_a_find = isinstance(event, events.SideSeen) and event.alien
        return 3 if is_a_find else _WEIGHTS.get(type(event), 0)
