"""The seven missions."""

from astrolabio.games.imperios.events import (
    AgendaRead,
    Fumbled,
    InitiativeRolled,
    LeaderAssassinated,
    PlanetEmptied,
    SpiesDefected,
    Terrorised,
    TurnClosed,
)
from astrolabio.games.imperios.moves import Bombard, Colonize, Commerce, Defend, Produce, Research, Spy
from astrolabio.games.imperios.terms import Attribute, Levels, Mission
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONFIN,
    LASERS,
    NIDO,
    OSERA,
    SAILS,
    TRIKK,
    TROSKUM,
    URSA,
    galaxy,
    importance,
    money,
    people,
    resolve,
)

QUIET = Mission.SABOTAGE


def spy(*missions, dice=3):
    return Spy(ARRECIFE, TROSKUM, missions), dice


def test_espionage_is_against_espionaje_and_organizacion_and_can_be_boosted(state):
    state.empires[URSA].attributes[Attribute.ESPIONAJE] = 2
    turn = resolve(state, [(Spy(NIDO, TROSKUM, (QUIET, Mission.AGENDA), boost=True), 0)])
    assert (turn.roll(TRIKK), money(state)[TRIKK]) == ((2, 2 + 1 + 1), 4)


def test_failed_spies_go_unnoticed(state):
    turn = resolve(state, [spy(Mission.TERRORISM, Mission.ASSASSINATION, dice=0)], [Defend(TROSKUM)])
    assert turn.told(URSA) == resolve(galaxy(), [], [Defend(TROSKUM)]).told(URSA)
    assert state.empires[URSA].contacts == []


def test_stealing_copies_an_advance_that_the_thief_lacks_with_all_its_levels(state):
    state.empires[URSA].advances, state.empires[TRIKK].advances = [LASERS, SAILS], [LASERS]
    resolve(state, [spy(Mission.STEAL, QUIET)])
    assert state.empires[TRIKK].advances == state.empires[URSA].advances == [LASERS, SAILS]
    assert Levels.of(state.empires[TRIKK].attributes) == Levels(combate=1, flota=2, ciencia=2)


def test_with_nothing_left_to_steal_the_spies_do_another_mission(state):
    state.empires[URSA].advances = [LASERS]
    turn = resolve(state, [spy(Mission.STEAL, QUIET)] * 2)
    assert state.empires[TRIKK].advances == [LASERS]
    assert turn.effects(TRIKK, 1)[0] == "nothing_to_steal"
    assert len(turn.effects(TRIKK, 1)) == 3


def test_sabotage_stacks_against_that_planet_next_turn_only(state):
    state.empires[TRIKK].money = 20
    bomb = (Bombard(ARRECIFE, TROSKUM), -3)
    assert resolve(state, [spy(QUIET, Mission.AGENDA)] * 2 + [bomb]).roll(TRIKK, 2)[0] == -2
    turn = resolve(state, [(Bombard(ARRECIFE, OSERA), -3), bomb])
    assert (turn.roll(TRIKK, 0)[0], turn.roll(TRIKK, 1)[0]) == (-2, 0)
    assert resolve(state, [bomb]).roll(TRIKK)[0] == -2


def test_the_victim_learns_of_terrorism_and_murder_but_not_who_did_it(state):
    state.planets[TROSKUM].population = {URSA: 1}
    turn = resolve(state, [spy(Mission.TERRORISM, Mission.ASSASSINATION)])
    private = [event for event in turn.told(URSA) if not isinstance(event, InitiativeRolled | TurnClosed)]
    assert private == [
        Terrorised(TROSKUM, to=URSA),
        PlanetEmptied(TROSKUM, to=URSA),
        LeaderAssassinated(to=URSA),
    ]
    assert (state.planets[TROSKUM].owner, state.empires[URSA].contacts, importance(state)[URSA]) == (
        None,
        [],
        7,
    )


def test_agenda_reports_the_victims_whole_turn_once_it_is_over(state):
    turn = resolve(state, [spy(Mission.AGENDA, QUIET)], [Commerce(OSERA), Produce(OSERA), Defend(OSERA)])
    assert turn.told(TRIKK, AgendaRead) == [AgendaRead(URSA, tuple(turn.actions(URSA)), to=TRIKK)]
    assert turn.told(URSA, AgendaRead) == []


def test_biology_reports_attributes_and_advances_as_the_turn_leaves_them(state):
    resolve(
        state,
        [spy(Mission.BIOLOGY, QUIET)],
        [Produce(OSERA), (Research(OSERA, Attribute.FLOTA, name="Velas"), 3)],
    )
    dossier = state.empires[TRIKK].dossiers[URSA]
    assert dossier.attributes == Levels(combate=1, flota=1, comercio=1, organizacion=1)
    assert (dossier.turn, [advance.name for advance in dossier.advances]) == (3, ["Velas"])


def test_territories_reports_every_planet_as_it_was_when_the_turn_began(state):
    del state.empires[TRIKK].reports[OSERA]
    resolve(state, [spy(Mission.TERRITORIES, QUIET)], [(Colonize(OSERA, CONFIN), 4)], first=(URSA, TRIKK))
    reports = state.empires[TRIKK].reports
    assert (reports[OSERA].owner, reports[OSERA].survey.levels, reports[CONFIN].owner) == (URSA, 5, None)


def test_a_critical_adds_a_random_mission_which_may_repeat_one(state):
    state.planets[TROSKUM].population = {URSA: 3}
    resolve(
        state,
        [spy(Mission.TERRORISM, QUIET, dice=4)],
        also={"mission": [list(Mission).index(Mission.TERRORISM)]},
    )
    assert people(state, TROSKUM) == {URSA: 1}


def test_a_fumble_gives_the_enemy_a_free_success_on_the_spies_planet_and_their_masters_name(state):
    terrorism_then_murder = [2, 2]
    turn = resolve(state, [spy(Mission.AGENDA, QUIET, dice=-4)], also={"mission": terrorism_then_murder})
    assert (people(state, ARRECIFE), state.empires[TRIKK].leader_alive) == ({TRIKK: 2}, False)
    assert [(e.rival, e.planet) for e in turn.told(URSA, SpiesDefected)] == [(TRIKK, ARRECIFE)]
    assert (state.empires[URSA].contacts, turn.told(URSA, Fumbled)) == ([TRIKK], [])
