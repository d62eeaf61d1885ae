"""Every way to win."""

from astrolabio.engine import Outcome
from astrolabio.engine.progress import ranks_by
from astrolabio.games.retribution.events import VoyageEnded
from astrolabio.games.retribution.rules.dying import obituaries
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Ending, Side

WINNERS = {
    Ending.ELIMINATION: Side.CREW,
    Ending.ARRIVAL: Side.CREW,
    Ending.CONTROL: Side.XENO,
    Ending.WRECK: Side.XENO,
    Ending.ROLE_LIST: Side.XENO,
    Ending.NO_SURVIVORS: None,
}


def end(scene: Scene, ending: Ending, team_vote: int | None = None, others_vote: int = 0) -> None:
    """A side wins whole, with its dead. Whoever resigned ranks last, whichever their side."""
    if scene.board.outcome is None:
        winners = tuple(player.seat for player in scene.players if player.side is WINNERS[ending])
        scores = [(seat not in scene.board.resigned, seat in winners) for seat in range(scene.board.seats)]
        scene.board.outcome = Outcome(winners, ending.value, ranks_by(scores))
        obituaries.announce(scene)
        scene.log.announce(VoyageEnded(ending, team_vote, others_vote))


def check(scene: Scene) -> None:
    living, members = scene.living(), scene.state.team.members
    team = [player for player in living if player.seat in members]
    others = [player for player in living if player.seat not in members]
    team_vote, others_vote = sum(player.vote for player in team), sum(player.vote for player in others)
    if not team:
        end(scene, Ending.ELIMINATION if others else Ending.NO_SURVIVORS)
    elif team_vote > others_vote:
        end(scene, Ending.CONTROL, team_vote, others_vote)
    elif all(player.side is Side.XENO for player in others):
        end(scene, Ending.CONTROL)
