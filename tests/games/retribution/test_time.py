from astrolabio.games.retribution.events import Died, Doomed, ShipReported, SideSeen
from astrolabio.games.retribution.moves import (
    Aim,
    DamageHull,
    Go,
    Hunt,
    Kill,
    NotReady,
    Ready,
    Shoot,
    Target,
    Use,
    Vote,
)
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Cause, Item, Power, Room
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    DESTROYER,
    LUCKY,
    SEER,
    SOLDIER,
    TRAITOR,
    Voyage,
    day_two,
)


def marks(v):
    found, phase = [], v.match.prompt.id
    while v.match.prompt.id == phase:
        found.append(v.match.prompt.mark)
        v.match.expire()
    return found


def test_play_runs_from_night_zero_with_nights_half_as_long_as_days():
    v = Voyage()
    prompts = [v.match.prompt, v.dawn().match.prompt, v.dusk().match.prompt, v.dawn().match.prompt]
    assert [(p.id, p.length) for p in prompts] == [
        ("night-0", 0.5),
        ("day-1", 1),
        ("night-1", 0.5),
        ("day-2", 1),
    ]


def test_day_one_has_three_marks_with_or_without_a_victim_and_later_days_two():
    assert (
        marks(Voyage().dawn())
        == marks(Voyage().play(DESTROYER, Kill(LUCKY)).dawn())
        == [1 / 2, 7 / 8, 47 / 48, 1]
    )
    assert marks(day_two()) == [1 / 2, 47 / 48, 1]


def test_a_victim_of_night_zero_plays_on_unaware_and_past_saving_until_seven_eighths():
    v = Voyage().play(DESTROYER, Kill(SEER)).play(SEER, Target(DESTROYER)).dawn()
    assert v.told(SEER, SideSeen)
    assert not v.told(SEER, Doomed)
    v[SEER].items = (Item.SHIELD,)
    v.play(SEER, Use(Item.SHIELD), Vote(LUCKY)).match.expire()
    assert v.dead == []
    v.match.expire()
    assert v.announced(Died) == [Died(SEER, Cause.MURDER, 1, night=False)]


def test_all_three_attacks_of_night_zero_wait_and_a_victim_dies_once():
    v = (
        Voyage()
        .play(DESTROYER, Kill(SEER))
        .play(ASSASSIN, Shoot(LUCKY))
        .play(TRAITOR, Hunt(LUCKY, Power.LUCKY))
        .dawn()
    )
    assert v.dead == []
    assert v.dusk().dead == [SEER, LUCKY]


def test_the_victims_shot_is_fired_when_they_die():
    v = (
        Voyage()
        .play(DESTROYER, Kill(SOLDIER))
        .play(SOLDIER, Aim(0, SEER))
        .dawn()
        .play(SOLDIER, Aim(0, LUCKY))
    )
    assert v.dusk().dead == [SOLDIER, LUCKY]


def test_if_all_are_ready_sooner_the_victim_dies_then_and_the_day_goes_on():
    v = Voyage().play(DESTROYER, Kill(SEER)).dawn().vote(LUCKY).all_ready()
    assert (v.dead, v.match.prompt.id, len(v.match.waiting_for)) == ([SEER], "day-1", 19)
    assert v.all_ready().dead == [SEER, LUCKY]


def test_with_no_victim_day_one_ends_when_all_are_ready():
    assert Voyage().dawn().vote(LUCKY).all_ready().match.prompt.id == "night-1"


def test_the_night_waits_for_everybody_even_those_with_nothing_to_do():
    v = Voyage()
    for seat in ALL:
        assert v.match.prompt.id == "night-0"
        v.play(seat, Ready())
    assert v.match.prompt.id == "day-1"


def test_ready_can_be_taken_back_and_does_not_freeze_orders():
    v = Voyage().play(SEER, Ready(), Go(Room.STORES))
    assert v.refusal(SEER, Ready()) == Why.ALREADY_READY
    assert SEER in v.play(SEER, NotReady()).match.waiting_for
    assert v.refusal(SEER, NotReady()) == Why.NOT_READY
    assert v.dawn()[SEER].room is Room.STORES


def test_who_is_ready_shows_by_day_and_never_at_night():
    v = Voyage().play(SEER, Ready())
    assert v.match.prompt.seen_by(LUCKY).must == v.match.view(LUCKY).waiting == (LUCKY,)
    assert v.match.view().waiting == ()
    assert len(v.dawn().play(SEER, Ready()).match.view().waiting) == 19


def test_orders_last_one_night():
    v = Voyage().play(DESTROYER, DamageHull()).play(SEER, Target(LUCKY)).dawn(stores=[SEER]).dusk().dawn()
    assert (v.board.hull, v[SEER].room, v[SEER].uses) == (18, Room.LOUNGE, 1)


def test_the_ship_is_reported_at_each_dawn_and_nightfall():
    v = Voyage().play(DESTROYER, DamageHull()).dawn().dusk()
    assert v.announced(ShipReported) == [ShipReported(18, 2, 100), ShipReported(18, 2, 90)]
