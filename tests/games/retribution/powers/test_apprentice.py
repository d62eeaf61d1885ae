import pytest

from astrolabio.games.retribution.events import RoleSeen
from astrolabio.games.retribution.moves import Aim, Audit, Examine, Hunt, Reorder, Slip, Target, Twist, Use
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item, Power, Room, Side
from tests.games.retribution.helpers import (
    ACCOUNTANT,
    ALL,
    APPRENTICE,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    LUCKY,
    MECHANIC,
    MEDIC,
    PROTECTOR,
    ROLE_SEER,
    ROLE_UNDERTAKER,
    SEER,
    SIDE_UNDERTAKER,
    SLIPPERY,
    SOLDIER,
    STOWAWAY,
    TRAITOR,
    Voyage,
)
from tests.games.retribution.ours import IncidentKind

STARTING_ITEMS = {
    SEER: Item.SIDE_SCANNER,
    PROTECTOR: Item.SHIELD,
    MEDIC: Item.MEDKIT,
    MECHANIC: Item.TOOL,
    ROLE_SEER: Item.ROLE_SCANNER,
}


def heir_of(mentor, **settings):
    """Night 1, with the mentor lynched on Day 1."""
    return Voyage(**settings).play(APPRENTICE, Target(mentor)).dawn().dusk(mentor)


@pytest.mark.parametrize("mentor", [seat for seat in ALL if seat not in (APPRENTICE, TRAITOR)])
def test_he_inherits_each_role_with_its_starting_item_and_keeps_his_side(mentor):
    v = heir_of(mentor)
    heir = v[APPRENTICE]
    assert heir.role == list(Power)[mentor]
    assert heir.items == ((STARTING_ITEMS[mentor],) if mentor in STARTING_ITEMS else ())
    assert heir.vote == (24 if mentor == CAPTAIN else 12)
    assert (heir.side, heir.genes) == (Side.CREW, ())
    assert sum(v[seat].cards for seat in ALL) == 3


@pytest.mark.parametrize(
    ("mentor", "by_day", "move"),
    [
        (CHIEF, False, Reorder(tuple(seat for seat in ALL if seat != CHIEF))),
        (SEER, False, Target(LUCKY)),
        (ROLE_SEER, False, Target(LUCKY)),
        (PROTECTOR, False, Target(LUCKY)),
        (STOWAWAY, False, Target(LUCKY)),
        (SOLDIER, False, Aim(0, LUCKY)),
        (SIDE_UNDERTAKER, False, Examine(SIDE_UNDERTAKER)),
        (ROLE_UNDERTAKER, False, Examine(ROLE_UNDERTAKER)),
        (TRAITOR, False, Hunt(LUCKY, Power.LUCKY)),
        (ACCOUNTANT, True, Audit()),
        (SLIPPERY, True, Slip(Room.STORES)),
        (LUCKY, True, Twist(Side.CREW)),
    ],
)
def test_the_inherited_power_is_his_to_use(mentor, by_day, move):
    without, heir = Voyage().dawn().dusk(mentor), heir_of(mentor)
    if by_day:
        without.dawn(IncidentKind.RAIDERS)
        heir.dawn(IncidentKind.RAIDERS)
    assert without.refusal(APPRENTICE, move) in (Why.NOT_YOUR_POWER, Why.NIGHT_ZERO_ONLY, Why.NO_SUCH_GUN)
    heir.play(APPRENTICE, move)


def test_free_uses_are_fresh_and_spent_vote_stays_spent():
    v = Voyage().play(APPRENTICE, Target(SEER)).play(SEER, Target(LUCKY)).dawn()
    v[APPRENTICE].vote = 9
    assert v.dusk(SEER).play(APPRENTICE, Target(LUCKY)).dawn()[APPRENTICE].vote == 9


def test_as_captain_he_has_two_votes_less_what_he_had_spent():
    v = Voyage().play(APPRENTICE, Target(CAPTAIN)).dawn()
    v[APPRENTICE].vote = 9
    assert v.dusk(CAPTAIN)[APPRENTICE].vote == 21


def test_with_full_hands_he_gets_no_item():
    v = Voyage().play(APPRENTICE, Target(SEER)).dawn()
    v[APPRENTICE].items = (Item.TOOL, Item.TOOL)
    assert v.dusk(SEER)[APPRENTICE].items == (Item.TOOL, Item.TOOL)


def test_the_traitors_kill_in_his_hands_simply_kills_even_an_alien():
    v = heir_of(TRAITOR).play(APPRENTICE, Hunt(DESTROYER, Power.MECHANIC)).dawn()
    assert v.dead == [TRAITOR, DESTROYER]
    assert (v[APPRENTICE].role, v[APPRENTICE].side, v[APPRENTICE].vote) == (Power.APPRENTICE, Side.CREW, 8)
    assert APPRENTICE not in v.state.team.members


def test_an_alien_apprentice_stays_an_alien():
    v = heir_of(SEER, aliens=(APPRENTICE, MEDIC, MECHANIC))
    assert (v[APPRENTICE].role, v[APPRENTICE].side) == (Power.SIDE_RADIOLOGIST, Side.XENO)


def test_he_chooses_only_on_night_zero_and_only_the_last_choice_counts():
    v = Voyage().play(APPRENTICE, Target(SEER), Target(LUCKY)).dawn().dusk(SEER)
    assert v[APPRENTICE].power is Power.APPRENTICE
    assert v.refusal(APPRENTICE, Target(CHIEF)) == Why.NIGHT_ZERO_ONLY


def test_blocked_on_night_zero_he_learns_from_nobody():
    v = Voyage().play(APPRENTICE, Target(SEER)).play(STOWAWAY, Target(APPRENTICE)).dawn().dusk(SEER)
    assert v[APPRENTICE].power is Power.APPRENTICE


def test_alive_he_scans_as_his_new_role_and_dead_as_the_apprentice():
    v = heir_of(SEER).play(ROLE_SEER, Use(Item.ROLE_SCANNER, APPRENTICE))
    v.dawn().dusk(APPRENTICE).play(ROLE_UNDERTAKER, Examine(APPRENTICE))
    assert [seen.role for seen in v.told("master", RoleSeen)] == [Power.SIDE_RADIOLOGIST, Power.APPRENTICE]
