"""What an empire knows, contact and factions."""

import pytest

from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.games.imperios.events import Attacked
from astrolabio.games.imperios.moves import (
    Bombard,
    Colonize,
    Explore,
    Invade,
    NameAdvance,
    NameLeader,
    NamePlanet,
    NameRace,
    SetOrders,
    Spy,
)
from astrolabio.games.imperios.terms import Mission, Report, Survey
from astrolabio.games.imperios.view import Star
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONFIN,
    GAME,
    LASERS,
    LEJOS,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    galaxy,
    next_turn,
    people,
    play,
    resolve,
)


@pytest.fixture
def state():
    return galaxy(third=True, known=False)


def contacts(state):
    return [each.contacts for each in state.empires]


def test_everybody_sees_where_planets_are_and_nothing_more(state):
    assert GAME.view(state, TRIKK).planets[OSERA] == Star(9, 4)
    spectator = GAME.view(state, Onlooker.SPECTATOR)
    assert ({star.report for star in spectator.planets}, spectator.sheets) == ({None}, ())
    assert GAME.voice("es", spectator).name("planet", OSERA) == "Sector 9·4"


def test_unknown_planets_can_only_be_explored_and_knowledge_arrives_too_late_for_this_turn(state, refused):
    for order in (Colonize(NIDO, YERMO), Invade(NIDO, TROSKUM), Bombard(NIDO, YERMO)):
        assert refused(state, TRIKK, SetOrders((Explore(NIDO, order.target), order))) == "unexplored"


def test_exploring_gives_a_dated_report_and_mutual_contact(state):
    resolve(state, [Explore(NIDO, TROSKUM)])
    next_turn(state)
    survey = Survey(3, "Troskum-4", 3, 1, 0, population=((URSA, 2),))
    assert GAME.view(state, TRIKK).planets[TROSKUM].report == Report(3, URSA, True, survey)
    assert (people(state, TROSKUM), contacts(state)) == ({URSA: 3}, [[URSA], [TRIKK], []])
    assert state.empires[URSA].reports == {}


def test_an_order_is_judged_on_the_report_and_not_on_the_truth():
    state = galaxy()
    state.planets[YERMO].owner, state.planets[YERMO].population = URSA, {URSA: 1}
    turn = resolve(state, [Colonize(NIDO, YERMO)])
    assert (turn.results(TRIKK), state.empires[TRIKK].reports[YERMO].owner) == (["lost"], URSA)


def test_acting_on_the_same_planet_makes_contact(state):
    resolve(state, [Explore(NIDO, YERMO)], [Explore(OSERA, CONFIN)], [Explore(LEJOS, YERMO)])
    assert contacts(state) == [[THIRD], [], [TRIKK]]


@pytest.mark.parametrize("kind", [Bombard, Invade])
def test_even_a_failed_attack_reveals_its_author_and_origin_to_the_victim_alone(state, kind):
    state.empires[TRIKK].reports[TROSKUM] = Report(1, URSA, True)
    turn = resolve(state, [(kind(NIDO, TROSKUM), -3)])
    assert turn.told(URSA, Attacked) == [Attacked(kind.__name__.lower(), TRIKK, NIDO, TROSKUM, to=URSA)]
    assert (turn.told(THIRD, Attacked), contacts(state)) == ([], [[URSA], [TRIKK], []])
    assert state.empires[URSA].reports == {NIDO: Report(3, TRIKK, True)}


def test_a_faction_shares_exploration_and_cannot_attack_itself_but_can_spy(state, refused):
    state.empires[TRIKK].faction = state.empires[THIRD].faction = 0
    resolve(state, [Explore(NIDO, YERMO), Explore(NIDO, LEJOS)])
    assert (state.empires[THIRD].reports[YERMO].survey.name, state.empires[URSA].reports) == ("Yermo", {})
    assert refused(state, TRIKK, Invade(NIDO, LEJOS)) == "at_peace"
    play(state, TRIKK, Spy(NIDO, LEJOS, (Mission.AGENDA, Mission.STEAL)))


def test_a_fallen_friends_planet_can_be_attacked_on_an_old_report():
    state = galaxy(third=True)
    state.empires[TRIKK].faction = state.empires[THIRD].faction = 0
    state.empires[THIRD].out, state.planets[LEJOS].owner = True, URSA
    assert resolve(state, [(Bombard(ARRECIFE, LEJOS), 1)]).results(TRIKK) == ["success"]


def test_a_faction_starts_in_contact_with_a_channel_and_knows_its_home_worlds():
    match = Match.new(GAME, seed=1, preset="dos_bandos")
    assert contacts(match.state) == [[1], [0], [3], [2]]
    assert sorted(star.report.owner for star in match.view(2).planets if star.report) == [2, 3]
    channels = {channel.id: channel.readers for channel in GAME.channels(match.state, 2)}
    assert channels == {"thread": (), "faction:1": (2, 3), "private:2-3": (2, 3)}


def test_a_new_name_for_a_colony_reaches_others_only_with_their_next_report(refused):
    state = galaxy()
    play(state, URSA, NamePlanet(TROSKUM, "  Nueva   Osera "))
    names = [GAME.voice("es", GAME.view(state, seat)).name("planet", TROSKUM) for seat in (TRIKK, URSA)]
    assert names == ["Troskum-4", "Nueva Osera"]
    assert refused(state, URSA, NamePlanet(TROSKUM, "CONFIN")) == "name_taken"
    assert refused(state, URSA, NamePlanet(NIDO, "Mío")) == "not_your_planet"


def test_an_unexplored_planets_name_does_not_clash(state):
    play(state, URSA, NamePlanet(TROSKUM, "Yermo"))
    assert state.planets[TROSKUM].name == "Yermo"


def test_players_name_their_race_leader_and_own_copy_of_an_advance(state, refused):
    state.empires[TRIKK].advances, state.empires[URSA].advances = [LASERS], [LASERS]
    for move in (NameRace("Pulpos"), NameLeader("Ocho"), NameAdvance("lasers", "Rayos")):
        play(state, TRIKK, move)
    trikk = state.empires[TRIKK]
    assert (trikk.name, trikk.leader, trikk.advances[0].name, state.empires[URSA].advances) == (
        "Pulpos",
        "Ocho",
        "Rayos",
        [LASERS],
    )
    assert refused(state, URSA, NameRace("pulpos")) == "name_taken"
    assert {refused(state, URSA, NameLeader(name)) for name in (" ", "a\x00", "a\u202e", "\ud800")} == {
        "bad_name"
    }
