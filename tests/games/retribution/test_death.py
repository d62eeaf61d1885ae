import pytest
from msgspec.structs import replace

from astrolabio.games.retribution.events import Attacked, CardGained, Died
from astrolabio.games.retribution.moves import Aim, GiveItem, Kill, NameSuccessor, Shoot, Target, Use
from astrolabio.games.retribution.state import Remains
from astrolabio.games.retribution.terms import Cause, Item
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    COLLECTOR,
    DESTROYER,
    LUCKY,
    PROTECTOR,
    SEER,
    SLIPPERY,
    SOLDIER,
    TINKERER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)


def armed(v, *aims):
    for seat, target in aims:
        v[seat].items = (Item.BLASTER,)
        v.play(seat, Aim(1, target))
    return v


def test_a_death_tells_name_moment_and_cause_and_nothing_else():
    v = day_two()
    before = len(v.match.events())
    v.dusk(DESTROYER)
    assert v.announced(Died) == [Died(DESTROYER, Cause.LYNCHING, 2, night=False)]
    story = " ".join(v.match.chronicle(language="en")[before:])
    assert "Alien" not in story
    assert "Mechanic" not in story


def test_chains_of_blasters_resolve_in_order_of_death():
    v = armed(night_one(), (LUCKY, CHIEF), (SEER, TINKERER), (CHIEF, COLLECTOR), (TINKERER, SLIPPERY))
    v.play(DESTROYER, Kill(LUCKY)).play(ASSASSIN, Shoot(SEER)).dawn()
    assert [hit.target for hit in v.told("master", Attacked)] == [
        LUCKY,
        SEER,
        CHIEF,
        TINKERER,
        COLLECTOR,
        SLIPPERY,
    ]
    assert len(v.dead) == 6


def test_a_circle_of_blasters_ends_and_the_last_one_stays_unfired():
    v = armed(day_two(), (LUCKY, CHIEF), (CHIEF, LUCKY)).dusk(LUCKY)
    assert v.dead == [LUCKY, CHIEF]
    assert v.match.view(COLLECTOR).remains == (Remains(CHIEF, (Item.BLASTER,)),)


def test_protection_breaks_a_chain():
    v = armed(day_two(), (LUCKY, PROTECTOR)).play(PROTECTOR, Use(Item.SHIELD))
    assert armed(v, (PROTECTOR, SEER)).dusk(LUCKY).dead == [LUCKY]


def test_a_blaster_given_away_loses_its_target():
    v = armed(day_two(), (LUCKY, CHIEF)).play(LUCKY, GiveItem(COLLECTOR, Item.BLASTER))
    assert v.dusk(LUCKY).dawn().dusk(COLLECTOR).dead == [LUCKY, COLLECTOR]


def test_a_card_goes_to_the_named_successor():
    v = day_two().play(CAPTAIN, NameSuccessor(SEER)).dusk(CAPTAIN)
    assert v[SEER].cards == 2
    assert [seat for seat in ALL if v.told(seat, CardGained)] == [SEER]


@pytest.mark.parametrize("seed", range(4))
def test_with_no_living_successor_it_goes_to_somebody_without_one(seed):
    v = day_two(seed=seed).play(CAPTAIN, NameSuccessor(LUCKY)).dusk(LUCKY).dawn()
    v.leave_only(CAPTAIN, CHIEF, SEER, DESTROYER).dusk(CAPTAIN)
    assert [v[seat].cards for seat in (CAPTAIN, CHIEF, SEER, DESTROYER)] == [0, 1, 1, 1]


def test_the_dead_see_what_spectators_see_and_their_own_card():
    v = day_two().vote(DESTROYER, [CAPTAIN]).dusk().play(ASSASSIN, Kill(TRAITOR))
    seen = len(v.match.events(DESTROYER)) - len(v.match.events())
    view = v.dawn().match.view(DESTROYER)
    assert view == replace(v.match.view(), me=view.me)
    assert len(v.match.events(DESTROYER)) - len(v.match.events()) == seen


def test_a_guard_of_night_zero_stops_the_shots_of_its_victims_and_no_later_one():
    def guarded():
        return Voyage().play(SOLDIER, Aim(0, LUCKY)).play(PROTECTOR, Target(LUCKY))

    assert guarded().play(DESTROYER, Kill(SOLDIER)).dawn().dusk().dead == [SOLDIER]
    assert guarded().dawn().dusk(SOLDIER).dead == [SOLDIER, LUCKY]
