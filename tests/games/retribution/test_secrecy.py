"""Two tables that differ in what is hidden must look the same to somebody who has not been told."""

import pytest

from astrolabio import Match
from astrolabio.engine import Dice, Refusal
from astrolabio.engine.codec import plain
from astrolabio.games.retribution.moves import (
    Adopt,
    Aim,
    Collect,
    DamageHull,
    Examine,
    GivePieces,
    Hunt,
    Kill,
    ListRoles,
    NameHeir,
    NameSuccessor,
    OrderKind,
    Pledge,
    Ready,
    Shoot,
    Target,
    Use,
    Vote,
    Withdraw,
)
from astrolabio.games.retribution.state import Guess
from astrolabio.games.retribution.terms import Gene, Item, Power
from astrolabio.lab.simulation import play_out
from astrolabio.widgets import Page, screen_of
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    APPRENTICE,
    ASSASSIN,
    CAPTAIN,
    COLLECTOR,
    DESTROYER,
    DISMANTLER,
    GAME,
    LUCKY,
    MECHANIC,
    MEDIC,
    PROTECTOR,
    ROLE_SEER,
    SEER,
    SLIPPERY,
    SOLDIER,
    STOWAWAY,
    TINKERER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)
from tests.games.retribution.ours import IncidentKind

WATCHER = DISMANTLER
OTHER_ALIENS = (CAPTAIN, TINKERER, SLIPPERY)
PROBES = [
    *(Vote(seat) for seat in (DESTROYER, TRAITOR, TINKERER)),
    *(GivePieces(seat, 1) for seat in (DESTROYER, SEER)),
    Kill(SEER),
    Shoot(SEER),
    Hunt(DESTROYER, Power.MECHANIC),
    NameHeir(DESTROYER),
    Aim(1, DESTROYER),
    Adopt(Gene.DESTROYER),
    ListRoles((Guess(SEER, Power.LUCKY),)),
    Target(SEER),
    Examine(SEER),
    Collect(SEER, Item.SIDE_SCANNER),
    Withdraw(OrderKind.KILL),
]


def answers(v, seat):
    found = []
    for move in PROBES:
        try:
            Match.new(GAME, 20, 0, position=plain(v.state)).play(seat, move)
            found.append(None)
        except Refusal as refusal:
            found.append(str(refusal))
    return found


def received(v, seat=WATCHER):
    match, screen = v.match, screen_of(GAME)
    pages = [
        screen.board(Page.of_match(match, seat, "es", f"tab={tab}"))
        for tab in ("orders", "role", "items", "crew", "diary")
    ]
    return (
        match.view(seat),
        match.view(),
        match.events(seat),
        match.prompt.seen_by(seat),
        match.choices(seat),
        GAME.channels(v.state, seat),
        pages,
        match.hint(seat),
        answers(v, seat),
    )


def test_who_the_aliens_are_shows_nowhere_through_a_night_a_day_and_their_deaths():
    def story(aliens):
        v = Voyage(aliens)
        yield received(v)
        yield received(v.play(aliens[1], Kill(LUCKY), DamageHull(), Ready()))
        yield received(v.dawn(IncidentKind.RAIDERS))
        v.play(CAPTAIN, NameSuccessor(SEER))
        yield received(v.vote(MECHANIC, [SEER]).dusk())
        yield received(v.play(aliens[2], Kill(COLLECTOR)).dawn())

    for one, other in zip(story(ALIENS), story(OTHER_ALIENS), strict=True):
        assert one == other


QUIET_NIGHTS = {
    "protected": [(DESTROYER, Kill(LUCKY)), (PROTECTOR, Target(LUCKY))],
    "protected watcher": [(DESTROYER, Kill(WATCHER)), (PROTECTOR, Target(WATCHER))],
    "shielded": [(PROTECTOR, Use(Item.SHIELD)), (ASSASSIN, Shoot(PROTECTOR))],
    "blocked killer": [(DESTROYER, Kill(WATCHER)), (STOWAWAY, Target(DESTROYER))],
    "blocked watcher": [(STOWAWAY, Target(WATCHER))],
    "traitor joins": [(DESTROYER, Kill(TRAITOR))],
    "wrong guess": [(TRAITOR, Hunt(WATCHER, Power.LUCKY))],
    "scanned": [
        (SEER, Target(WATCHER)),
        (SEER, Use(Item.SIDE_SCANNER, WATCHER)),
        (ROLE_SEER, Target(WATCHER)),
    ],
    "healed for nothing": [(MEDIC, Use(Item.MEDKIT, WATCHER))],
    "aimed at": [(SOLDIER, Aim(0, WATCHER)), (CAPTAIN, NameSuccessor(WATCHER))],
    "all others ready": [(seat, Ready()) for seat in ALL if seat != WATCHER],
}


@pytest.mark.parametrize("orders", QUIET_NIGHTS.values(), ids=QUIET_NIGHTS)
def test_a_night_without_deaths_looks_like_one_in_which_nobody_did_anything(orders):
    idle, busy = night_one(), night_one()
    for seat, move in orders:
        busy.play(seat, move)
    assert received(busy) == received(idle)
    assert received(busy.dawn()) == received(idle.dawn())


@pytest.mark.parametrize("start", [Voyage, night_one])
def test_the_order_of_a_nights_news_does_not_tell_the_aliens_murder_from_the_traitors(start):
    def night(killer, order):
        return (
            start()
            .play(DESTROYER, DamageHull())
            .play(ASSASSIN, Shoot(SOLDIER))
            .play(killer, order)
            .next_night()
        )

    assert received(night(DESTROYER, Kill(LUCKY))) == received(night(TRAITOR, Hunt(LUCKY, Power.LUCKY)))


@pytest.mark.parametrize("heir", [APPRENTICE, WATCHER, COLLECTOR], ids=["role", "card", "items"])
def test_what_the_dead_leave_does_not_tell_the_aliens_murder_from_the_traitors(heir):
    def night(killer, order):
        v = Voyage().play(APPRENTICE, Target(SEER)).play(SEER, NameSuccessor(WATCHER)).next_night()
        v.play(DESTROYER, DamageHull()).play(ASSASSIN, Shoot(PROTECTOR)).play(killer, order).dawn()
        assert v.dead == [SEER, PROTECTOR]
        return received(v, heir)

    assert night(DESTROYER, Kill(SEER)) == night(TRAITOR, Hunt(SEER, Power.SIDE_RADIOLOGIST))


def test_who_is_cured_of_an_infection_does_not_tell_the_personnel_list():
    def day(personnel):
        v = day_two(IncidentKind.INFECTION)
        v.state.hidden.personnel = personnel
        v[LUCKY].pieces = 2
        v.play(LUCKY, Pledge(2)).dusk()
        assert "no cure for 19 patients" in " ".join(v.match.chronicle(language="en"))
        return received(v)

    assert day(tuple(ALL)) == day((SEER, *(seat for seat in ALL if seat != SEER)))


def test_the_victim_of_night_zero_notices_nothing_before_the_mark():
    spared, doomed = Voyage().dawn(), Voyage().play(DESTROYER, Kill(WATCHER)).dawn()
    for v in (spared, doomed):
        v.match.expire()
    assert received(spared) == received(doomed)


def test_an_unjoined_traitor_cannot_tell_who_the_aliens_are():
    assert received(day_two(), TRAITOR) == received(day_two(aliens=OTHER_ALIENS), TRAITOR)


def test_the_aliens_cannot_tell_protection_from_a_shield():
    guarded = night_one().play(DESTROYER, Kill(LUCKY)).play(PROTECTOR, Target(LUCKY))
    shielded = night_one().play(DESTROYER, Kill(LUCKY))
    shielded[LUCKY].shielded_until = 99
    assert received(guarded.dawn(), DESTROYER) == received(shielded.dawn(), DESTROYER)


def test_the_comparison_notices_what_the_rules_do_reveal():
    assert received(night_one().play(DESTROYER, DamageHull()).dawn()) != received(night_one().dawn())


def test_a_redeal_agrees_with_what_the_seat_has_learnt_and_varies_the_rest():
    v = Voyage().play(SEER, Use(Item.SIDE_SCANNER, DESTROYER), Target(LUCKY)).dawn()
    deals = [GAME.redeal(v.state, SEER, Dice(seed)) for seed in range(30)]
    for dealt in deals:
        assert (dealt.players[DESTROYER].alien, dealt.players[LUCKY].alien, len(dealt.team.members)) == (
            True,
            False,
            3,
        )
        assert sorted(player.role for player in dealt.players) == sorted(v.board.roles)
    assert len({dealt.team.members for dealt in deals}) > 15


def test_any_redeal_can_be_played_to_the_end():
    match = Match.new(GAME, 12, 5)
    while match.outcome is None:
        seat = match.waiting_for[0]
        imagined = Match.new(GAME, 12, 0, position=plain(GAME.redeal(match.state, seat, Dice(seat))))
        play_out(imagined, ["heuristic"] * 12)
        assert imagined.outcome
        play_out(match, ["heuristic"] * 12, limit=25)
