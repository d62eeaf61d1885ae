from astrolabio.games.retribution.events import LuckSpent, Twisted
from astrolabio.games.retribution.moves import Twist
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Side
from tests.games.retribution.helpers import LUCKY, day_two
from tests.games.retribution.ours import Destination, IncidentKind


def test_a_change_costs_a_quarter_and_is_announced_without_his_name():
    v = day_two(IncidentKind.RAIDERS).play(LUCKY, Twist(Side.XENO))
    assert v[LUCKY].vote == 9
    assert v.announced(Twisted) == [Twisted(IncidentKind.RAIDERS, Side.XENO)]
    assert not v.announced(LuckSpent)
    assert v.refusal(LUCKY, Twist(Side.CREW)) == Why.ALREADY_TWISTED


def test_he_needs_an_event_and_to_be_aboard():
    assert day_two().refusal(LUCKY, Twist(Side.CREW)) == Why.NO_INCIDENT
    away = day_two(IncidentKind.RAIDERS, Destination.JUNKYARD, hangar=[LUCKY])
    assert away.refusal(LUCKY, Twist(Side.CREW)) == Why.AWAY


def test_he_can_act_until_the_last_hour():
    v = day_two(IncidentKind.RAIDERS)
    v.match.expire()
    assert Twist(Side.CREW) in v.match.choices(LUCKY)
    v.match.expire()
    assert v.refusal(LUCKY, Twist(Side.CREW)) == Why.TOO_LATE
