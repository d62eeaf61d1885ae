import pytest

from astrolabio.games.retribution.events import Obstacle, PowerFailed, RoleSeen, SideSeen
from astrolabio.games.retribution.moves import (
    Collect,
    Craft,
    DamageHull,
    Dismantle,
    Examine,
    Hunt,
    Kill,
    Reorder,
    SabotageEngine,
    Shoot,
    Slip,
    Target,
    Twist,
    Use,
    Vote,
)
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item, Power, Room, Side
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    CHIEF,
    COLLECTOR,
    DESTROYER,
    DISMANTLER,
    LUCKY,
    PROTECTOR,
    ROLE_SEER,
    ROLE_UNDERTAKER,
    SEER,
    SIDE_UNDERTAKER,
    SLIPPERY,
    STOWAWAY,
    TECHNOPHOBE,
    TINKERER,
    TRAITOR,
    Voyage,
    night_one,
)
from tests.games.retribution.ours import IncidentKind


def blocked(v, seat):
    return v.told(seat, PowerFailed) == [PowerFailed(seat, Obstacle.BLOCKED)]


@pytest.mark.parametrize(
    ("seat", "order"),
    [
        (SEER, Target(LUCKY)),
        (ROLE_SEER, Target(LUCKY)),
        (PROTECTOR, Target(LUCKY)),
        (TRAITOR, Hunt(LUCKY, Power.LUCKY)),
        (DESTROYER, Kill(LUCKY)),
        (DESTROYER, DamageHull()),
        (ASSASSIN, Shoot(LUCKY)),
        (TECHNOPHOBE, SabotageEngine(forced=True)),
    ],
)
def test_a_blocked_night_power_does_nothing_and_costs_nothing(seat, order):
    v = night_one()
    v.board.locked = ()
    items = v[seat].items
    v.play(seat, order).play(STOWAWAY, Target(seat)).dawn()
    assert blocked(v, seat)
    assert (v.dead, v.board.hull, v.board.engines, v.state.team.free_kill) == ([], 20, 2, True)
    assert (v[seat].vote, v[seat].uses, v[seat].items) == (12, 0, items)
    assert not v.told(seat, SideSeen | RoleSeen)


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (SLIPPERY, Slip(Room.STORES)),
        (LUCKY, Twist(Side.CREW)),
        (SIDE_UNDERTAKER, Examine(SEER)),
        (ROLE_UNDERTAKER, Examine(SEER)),
        (COLLECTOR, Collect(SEER, Item.SIDE_SCANNER)),
        (DISMANTLER, Dismantle(Item.TOOL)),
        (CHIEF, Reorder(tuple(s for s in ALL if s != SEER), now=True)),
    ],
)
def test_the_block_lasts_through_the_next_day_and_is_found_by_trying(seat, move):
    v = night_one().play(STOWAWAY, Target(seat)).play(DESTROYER, Kill(SEER)).dawn(IncidentKind.RAIDERS)
    v[seat].items = (Item.TOOL,)
    assert not v.told(seat, PowerFailed)
    v.play(seat, move)
    assert blocked(v, seat)
    assert (v[seat].vote, v[seat].uses, v[seat].items, v[seat].room) == (12, 0, (Item.TOOL,), Room.LOUNGE)
    assert v.refusal(seat, move) == Why.BLOCKED


def test_the_block_ends_at_nightfall():
    v = Voyage().play(STOWAWAY, Target(SEER)).play(SEER, Target(LUCKY)).next_night()
    assert v.play(SEER, Target(LUCKY)).dawn().told(SEER, SideSeen)


def test_she_does_not_block_movement_items_or_votes():
    v = Voyage().play(STOWAWAY, Target(SEER)).dawn(stores=[SEER])
    v.play(SEER, Use(Item.SIDE_SCANNER, LUCKY), Craft(Item.TOOL), Vote(LUCKY)).dusk()
    assert (v[SEER].items, v.dead) == ((Item.TOOL,), [LUCKY])
    assert v.told(SEER, SideSeen)


@pytest.mark.parametrize(("target", "dead"), [(PROTECTOR, [LUCKY]), (DESTROYER, []), (LUCKY, [])])
def test_block_against_protect_against_kill(target, dead):
    v = night_one().play(DESTROYER, Kill(LUCKY)).play(PROTECTOR, Target(LUCKY))
    assert v.play(STOWAWAY, Target(target)).dawn().dead == dead


def test_her_block_stands_although_she_is_killed_that_night():
    v = night_one().play(STOWAWAY, Target(TINKERER)).play(DESTROYER, Kill(STOWAWAY)).dawn()
    assert blocked(v, TINKERER)


def test_two_visits_are_free_and_then_each_costs_a_quarter():
    v = Voyage()
    assert [v.play(STOWAWAY, Target(LUCKY)).next_night()[STOWAWAY].vote for _ in range(3)] == [12, 12, 9]
