import pytest

from astrolabio.games.retribution.events import Claimed
from astrolabio.games.retribution.moves import Claim, Kill
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Assertion, Power
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    SOLDIER,
    TECHNOPHOBE,
    TINKERER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)
from tests.games.retribution.ours import Destination


def channels(v, seat):
    return {channel.id: channel.readers for channel in GAME.channels(v.state, seat) if not channel.folded}


def test_on_night_zero_only_the_aliens_can_talk():
    v = Voyage()
    assert {seat: channels(v, seat) for seat in ALL if channels(v, seat)} == {
        seat: {"xeno": ALIENS} for seat in ALIENS
    }


def test_by_day_the_thread_opens_and_of_the_rooms_only_the_bridge():
    v = day_two(bridge=[CAPTAIN, LUCKY], stores=[SEER, CHIEF], hangar=[SOLDIER, TINKERER])
    assert channels(v, LUCKY) == {"thread": (), "room:bridge": (CAPTAIN, LUCKY)}
    assert channels(v, SEER) == channels(v, SOLDIER) == {"thread": ()}
    assert channels(v, DESTROYER) == {"thread": (), "xeno": ALIENS}


def test_the_hangar_talks_by_day_when_there_is_a_mission():
    v = day_two(mission=Destination.JUNKYARD, hangar=[SOLDIER, TINKERER])
    assert channels(v, SOLDIER) == {"thread": (), "away": (SOLDIER, TINKERER)}
    assert channels(v.dusk(), SOLDIER) == {"room:hangar": (SOLDIER, TINKERER)}


def test_at_night_each_room_talks_without_its_dead_who_talk_among_themselves():
    v = day_two().vote(DESTROYER, [CAPTAIN]).dusk().dawn(stores=[SEER, CHIEF, LUCKY]).dusk(LUCKY)
    assert channels(v, SEER) == {"room:stores": (CHIEF, SEER)}
    assert channels(v, DESTROYER) == channels(v, LUCKY) == {"dead": (DESTROYER, LUCKY)}
    assert channels(v, ASSASSIN)["xeno"] == (ASSASSIN, TECHNOPHOBE)


def test_the_traitor_gets_the_teams_channel_on_joining():
    v = night_one().play(DESTROYER, Kill(TRAITOR)).dawn()
    assert channels(v, TRAITOR)["xeno"] == (*ALIENS, TRAITOR)


def test_an_option_opens_the_thread_at_night():
    claim = Claim(Assertion.SUSPECT, LUCKY)
    assert Voyage().refusal(SEER, claim) == Why.THREAD_CLOSED
    v = Voyage(night_thread=True).play(SEER, claim)
    assert channels(v, SEER) == {"thread": ()}


def test_a_claim_is_public_need_not_be_true_and_is_filed_under_its_speaker():
    [claimed] = day_two().play(DESTROYER, Claim(Assertion.ROLE, DESTROYER, Power.CAPTAIN)).announced(Claimed)
    assert (claimed.role, claimed.speaker, claimed.in_thread) == (Power.CAPTAIN, DESTROYER, True)


@pytest.mark.parametrize(
    "claim",
    [
        Claim(Assertion.ROLE, 3),
        Claim(Assertion.ALIEN, 3, Power.LUCKY),
        Claim(Assertion.ALIEN, 20),
        Claim(Assertion.HUMAN, -1),
    ],
)
def test_a_claim_must_make_sense(claim):
    assert day_two().refusal(SEER, claim) == Why.BAD_CLAIM


def test_ten_claims_a_day():
    claim = Claim(Assertion.SUSPECT, LUCKY)
    v = day_two().play(SEER, *[claim] * 10)
    assert v.refusal(SEER, claim) == Why.TOO_MANY_CLAIMS
    assert len(v.dusk().dawn().play(SEER, claim).announced(Claimed)) == 11


def test_whoever_can_write_in_a_room_can_write_to_one_person_in_it():
    def asides(seat):
        return [channel.readers for channel in GAME.channels(v.state, seat) if channel.folded]

    v = day_two(
        mission=Destination.JUNKYARD,
        bridge=[CAPTAIN, LUCKY],
        stores=[SEER, CHIEF, PROTECTOR],
        hangar=[SOLDIER, TINKERER],
    )
    assert [asides(seat) for seat in (LUCKY, SOLDIER, SEER)] == [
        [(CAPTAIN, LUCKY)],
        [(SOLDIER, TINKERER)],
        [],
    ]
    v.dusk()
    assert asides(SEER) == [(CHIEF, SEER), (SEER, PROTECTOR)]
