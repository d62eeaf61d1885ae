"""Every way to win."""

from astrolabio.engine import Outcome
from astrolabio.games.retribution.events.public import VoyageEnded
from astrolabio.games.retribution.rules import obituaries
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


def end(scene: Scene, ending: Ending) -> None:
    """A side wins whole, with its dead."""
    if scene.board.outcome is None:
        winners = tuple(sheet.seat for sheet in scene.sheets if sheet.side is WINNERS[ending])
        scene.board.outcome = Outcome(winners, ending.value)
        obituaries.announce(scene)
        scene.log.announce(VoyageEnded(ending))


def check(scene: Scene) -> None:
    living, members = scene.living(), scene.state.team.members
    team = [sheet for sheet in living if sheet.seat in members]
    others = [sheet for sheet in living if sheet.seat not in members]
    if not team:
        end(scene, Ending.ELIMINATION if others else Ending.NO_SURVIVORS)
    elif sum(sheet.vote for sheet in team) > sum(sheet.vote for sheet in others) or all(
        sheet.side is Side.XENO for sheet in others
    ):
        end(scene, Ending.CONTROL)
