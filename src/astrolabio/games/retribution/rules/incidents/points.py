"""The trials that add up the points of the players' choices."""

from astrolabio.games.retribution.content.cards import Choice
from astrolabio.games.retribution.content.trials import Contest, Headcount, Roll, Scored, Veto
from astrolabio.games.retribution.events import Gamble
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.incidents.result import Result
from astrolabio.games.retribution.rules.powers import soldier
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident, Player
from astrolabio.games.retribution.terms import Side


def worth(choice: Choice, player: Player) -> int:
    """To that player, and for each hit if it has rolls."""
    if choice.room and player.room is choice.room:
        return choice.room_points
    return choice.armed_points if choice.armed_points is not None and soldier.guns(player) else choice.points


def score(scene: Scene, choice: Choice, player: Player) -> int:
    hits = sum(scene.gamble(player.seat, Gamble.GUNNERY, choice.accuracy) for _ in range(choice.rolls))
    return worth(choice, player) * (hits if choice.rolls else 1)


def resolve(scene: Scene, incident: Incident, trial: Scored | Veto, chosen: int) -> Result:
    """`chosen` is the sum of the choices' points."""
    aboard = rooms.aboard(scene)
    if isinstance(trial, Veto):
        return Result(
            -chosen < incident.figure(trial.limit, trial.limit_for_crew, trial.limit_for_xeno), aboard
        )
    manned = trial.manned_points * any(trial.manned and player.room is trial.manned for player in aboard)
    points = chosen + manned + trial.per_piece * stances.collect_pledges(scene)
    match trial:
        case Contest():
            luck = incident.figure(0, trial.for_crew, trial.for_xeno)
            needed = max(0, trial.needed + trial.per_head * len(aboard) + luck)
            times = 1 if points >= needed else min(needed - points, trial.most_times)
            return Result(points >= needed, aboard, times, points, needed, manned)
        case Roll():
            needed = trial.chance + points + incident.figure(0, trial.for_crew, trial.for_xeno)
            roll = scene.dice.draw("incident roll").die(100)
            return Result(roll <= needed, aboard, needed=needed, roll=roll)
        case Headcount():
            every = incident.figure(trial.every, crew=trial.every_for_crew)
            times = 0 if incident.twist is Side.XENO else max(0, points) // every
            return Result(times > 0, aboard, max(1, times), points)
