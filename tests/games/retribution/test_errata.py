"""Each erratum names the steps that now play otherwise, and no others."""

import pytest

from astrolabio.engine.codec import clone
from astrolabio.engine.records.errata import Replayed
from astrolabio.engine.records.record import Expired, Played
from astrolabio.games.retribution.moves import Aim, Kill, Slip, Target, VoteDoor
from astrolabio.games.retribution.terms import Door, Room
from tests.games.retribution.helpers import (
    DESTROYER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    SLIPPERY,
    SOLDIER,
    Voyage,
    day_two,
)


def errata_met(v, seat=None, move=None):
    """In that move, or else in the rest of the day."""
    met = []
    while not v.board.night:
        before, seen = clone(v.state), len(v.match.events("master"))
        v.play(seat, move) if move else v.match.expire()
        events = tuple(told.event for told in v.match.events("master")[seen:])
        step = Replayed(
            GAME.content, before, Played(seat, move) if move else Expired(), v.state, events, None
        )
        met += [erratum.id for erratum in GAME.errata if erratum.changes(step)]
        if move:
            break
    return met


@pytest.mark.parametrize(("target", "met"), [(LUCKY, ["votes_stand"]), (SEER, [])])
def test_a_death_by_day_is_named_only_if_somebody_was_voting_for_the_dead(target, met):
    assert errata_met(Voyage().play(DESTROYER, Kill(LUCKY)).dawn().vote(target)) == met


@pytest.mark.parametrize(("shielded_until", "met"), [(-1, ["night_zero_guard"]), (1, [])])
def test_a_guard_of_night_zero_is_named_only_if_no_shield_would_have_done(shielded_until, met):
    v = Voyage().play(SOLDIER, Aim(0, LUCKY)).play(PROTECTOR, Target(LUCKY)).play(DESTROYER, Kill(SOLDIER))
    v[LUCKY].shielded_until = shielded_until
    assert errata_met(v.dawn().vote(SEER)) == met


@pytest.mark.parametrize(("stores", "met"), [([SLIPPERY], ["bounce_to_lounge"]), ([], [])])
def test_a_bounce_is_named_unless_he_was_in_the_lounge_already(stores, met):
    assert errata_met(day_two(stores=stores), SLIPPERY, Slip(Room.BRIDGE)) == met


@pytest.mark.parametrize(("door", "met"), [(Door.NEITHER, ["fallen_officer"]), (Door.WEAPONS, [])])
def test_a_dead_officers_vote_is_named_only_if_it_changed_the_result(door, met):
    v = day_two(bridge=[SEER, LUCKY]).play(SEER, VoteDoor(Door.WEAPONS)).play(LUCKY, VoteDoor(door))
    assert errata_met(v.vote(SEER)) == met
