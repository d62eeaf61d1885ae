import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from astrolabio.games.spacefactions.content.grid import ORTHOGONAL, cell_at, cell_name, distance
from astrolabio.games.spacefactions.events import CardActed, Flanked, Spared
from astrolabio.games.spacefactions.moves import EndTurn, Flank, TrustFortune
from astrolabio.games.spacefactions.rules.attacks.flank_search import SETS_OF_EACH_SIZE
from tests.games.spacefactions.helpers import (
    CARDS,
    battle,
    counts,
    flank,
    fly,
    jump,
    offered,
    play,
    points_left,
    position,
    refusal,
    seen,
    start,
    told,
    touching,
    where,
)

PAIR = flank(1, "J8>K8 J9 J10>I10")
ZIGZAG = flank(1, "J8>K8 J9 J10>I10 J11 J12>K12")


def three(first="", second="", third="", attacker="asalto"):
    return battle(f"J7:{attacker}", f"K8:{first} I10:{second} K12:{third}")


def survivors(match):
    return [number for number in (1, 2, 3) if where(match, 1, number)]


def test_a_flank_fells_two_ships_for_a_point_a_step():
    match = play(three(), PAIR)
    assert (survivors(match), where(match, 0, 1), points_left(match)) == ([3], "J10", 4)
    assert counts(match) == [2, 0]


def test_a_zigzag_fells_three_or_more_of_any_factions():
    match = play(battle("J7 G6", "K8 K12", "I10"), ZIGZAG)
    assert counts(match) == [3, 0, 0]
    assert "Zigzag" in match.chronicle(0, "es")[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("J8>K8", "two_targets"),
        ("J8>K8 J9 K9>K8", "two_targets"),
        ("J8>K8 J10>I10", "broken_path"),
        ("J8>K8 I9>I10", "broken_path"),
        ("J8>K8 K8 K9 K10 J10>I10", "cell_taken"),
        ("J8>K8 J9>I10", "bad_contact"),
        ("J8>K8 J9 J10>I10 J11", "ends_on_contact"),
        ("J8 J9 J10>I10 J11 J12>K12", "nearest_first"),
        ("J8>K8 J9 J10>J11", "not_a_target"),
        ("J8>K8 I8 H8 H9 H10>I10 H11 I11 J11 J12>K12", "too_far"),
    ],
)
def test_a_flank_that_breaks_a_rule_is_refused_for_that_rule(text, code):
    assert refusal(three(), flank(1, text)) == code


@pytest.mark.parametrize("contacts", [(3, 1), (0, 3), (-3, 3), (1, 99)])
def test_contacts_come_in_order_along_the_path(contacts):
    assert refusal(three(), Flank(1, PAIR.path, PAIR.targets, contacts)) == "bad_contact"


def test_each_target_needs_a_contact_cell_of_its_own():
    match = battle("J7", "I9 K9")
    assert refusal(match, flank(1, "J8 J9>I9 J10 J9>K9")) == "bad_contact"
    assert counts(play(match, flank(1, "J8 J9>I9 J10 K10>K9"))) == [2, 0]


def test_the_starting_cell_is_no_contact_but_the_path_may_cross_it():
    match = battle("J7", "K7 H7")
    assert refusal(match, flank(1, "J8 J7>K7 I7>H7")) == "bad_contact"
    assert counts(play(match, flank(1, "J8 K8>K7 J8 J7 I7>H7"))) == [2, 0]


@pytest.mark.parametrize("text", ["J8>K8 J9 I9>I8", "J8>I8 J9 K9>K8"])
def test_any_of_the_nearest_enemies_may_be_first(text):
    assert counts(play(battle("J7", "K8 I8"), flank(1, text))) == [2, 0]


def test_a_longer_path_than_the_one_offered_is_accepted():
    move = flank(1, "K7>K8 L7 L8 L9 K9 J9 J10>I10")
    match = three()
    assert move not in match.choices(0)
    assert survivors(play(match, move)) == [3]


def test_a_flank_may_run_through_a_rivals_zone():
    assert where(play(battle("L15", "M16 M18"), flank(1, "L16>M16 L17 L18>M18")), 0, 1) == "L18"


@pytest.mark.parametrize("card", ["interceptor", "perforador", "asalto"])
def test_offensive_cards_are_no_defence_against_a_flank(card):
    assert survivors(play(three(second=card), ZIGZAG)) == []


@pytest.mark.parametrize(
    ("cards", "left", "stops_on", "count"),
    [
        (("escudo", "", ""), [1], "J12", [2, 0]),
        (("", "escudo", ""), [2], "J12", [2, 0]),
        (("", "", "escudo"), [3], "J12", [2, 0]),
        (("mina", "", ""), [2, 3], None, [1, 1]),
        (("", "mina", ""), [3], None, [2, 1]),
        (("", "", "mina"), [], None, [3, 1]),
        (("ancla", "", ""), [1, 2, 3], "J8", [0, 0]),
        (("", "ancla", ""), [1, 2, 3], "J10", [0, 0]),
        (("", "", "ancla"), [3], "J12", [2, 0]),
        (("escudo", "mina", ""), [1, 3], None, [1, 1]),
        (("escudo", "", "ancla"), [1, 3], "J12", [1, 0]),
        (("ancla", "mina", ""), [1, 2, 3], "J8", [0, 0]),
        (("mina", "ancla", ""), [2, 3], None, [1, 1]),
    ],
)
def test_defensive_cards_act_in_order_of_contact(cards, left, stops_on, count):
    match = play(three(*cards), ZIGZAG)
    assert (survivors(match), where(match, 0, 1), counts(match)) == (left, stops_on, count)


def test_an_escudo_counts_as_a_target_and_saves_its_ship_once():
    match = play(battle("J7 G6", "K8 I10:escudo H12"), PAIR)
    assert survivors(match) == [2, 3]
    assert (seen(match, 1, 2).card, seen(match, 1, 2).shield_spent) == ("escudo", True)
    assert survivors(play(match, flank(1, "J11 I11>I10 H11>H12"))) == []


def test_an_escudo_is_neither_spent_nor_shown_by_a_flank_that_failed_anyway():
    match = play(three("escudo", "ancla"), PAIR)
    assert (seen(match, 1, 1).face_down, seen(match, 1, 1).shield_spent) == (True, False)
    assert [event.target.ship for event in told(match, Spared)] == [1]


def test_an_ancla_halts_the_attacker_for_the_turn_and_only_the_steps_flown_are_paid():
    match = play(three("ancla"), ZIGZAG)
    assert points_left(match) == 6
    assert refusal(match, fly(1, "J9")) == refusal(match, jump(1, "K8", "L8")) == "halted"
    play(match, fly(6, "H1"), EndTurn(), fly(3, "K13"), EndTurn(), fly(1, "J9"))
    assert where(match, 0, 1) == "J9"


def test_what_lay_beyond_the_stop_is_not_told():
    match = play(three("ancla", "mina"), ZIGZAG)
    [event] = told(match, Flanked)
    assert ([*map(cell_name, event.path)], len(event.targets)) == (["J7", "J8"], 1)
    assert seen(match, 1, 2).face_down


@pytest.mark.parametrize("card", CARDS)
def test_a_perforador_flanks_through_any_card_and_shows_itself_only_against_a_defence(card):
    match = play(three(card, attacker="perforador"), ZIGZAG)
    assert (survivors(match), where(match, 0, 1), counts(match)) == ([], "J12", [3, 0])
    assert len(told(match, CardActed)) == (card in ("escudo", "mina", "ancla"))


def test_an_interceptor_flanks_nine_steps_far():
    move = flank(1, "J8>K8 I8 H8 H9 H10>I10 H11 I11 J11 J12>K12")
    match = play(three(attacker="interceptor"), move)
    assert (survivors(match), seen(match, 0, 1).card) == ([], "interceptor")


@pytest.mark.parametrize("card", CARDS)
def test_what_is_offered_is_the_same_whatever_the_hidden_cards(card):
    assert three(card).choices(0) == three(second=card).choices(0) == three().choices(0)


def shortest_flanks_by_trying_every_path(ship, enemies, blocked, steps):
    nearest = min(distance(ship, enemy) for enemy in enemies)
    shortest = {}
    walkers = {(ship, frozenset(), frozenset([ship]))}
    for length in range(1, steps + 1):
        moved = {(at + way, hit, used) for at, hit, used in walkers for way in ORTHOGONAL}
        walkers = {walker for walker in moved if walker[0] not in blocked}
        for at, hit, used in list(walkers):
            for enemy in enemies - hit:
                if at not in used and touching(at, enemy) and (hit or distance(ship, enemy) == nearest):
                    walkers.add((at, hit | {enemy}, used | {at}))
                    shortest.setdefault(hit | {enemy}, length)
    return {targets: length for targets, length in shortest.items() if len(targets) > 1}


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.permutations([f"{column}{row}" for column in "HIJK" for row in range(9, 13)]), st.integers(2, 6))
def test_the_shortest_legal_path_is_offered_for_every_set_of_targets(names, enemy_count):
    own, enemies = names[:4], names[4 : 4 + enemy_count]
    state = position(" ".join(own), " ".join(enemies))
    offers = [move for move in offered(start(state), Flank) if move.ship == 1]
    blocked = {cell_at(name) for name in own[1:] + enemies} | set(state.factions[1].motherships[0])
    expected = shortest_flanks_by_trying_every_path(cell_at(own[0]), {*map(cell_at, enemies)}, blocked, 7)
    assert len(offers) == len(expected)
    assert {frozenset(move.targets): len(move.path) for move in offers} == expected
    for move in offers[-3:]:
        assert counts(play(start(state), move)) == [len(move.targets), 0]


def test_in_a_swarm_the_list_is_bounded_and_still_finds_long_zigzags():
    swarm = [f"{column}{row}" for column in "DFHJLNP" for row in range(5, 16, 2)]
    fleets = [" ".join(swarm[first::7]) for first in range(7)]
    match = play(battle("K10:interceptor K4", *fleets, fortune=(6, 6)), TrustFortune())
    offers = [move for move in offered(match, Flank) if move.ship == 1]
    assert len(offers) <= 14 * SETS_OF_EACH_SIZE
    longest = max(offers, key=lambda move: len(move.targets))
    # In this lattice only every other step is a contact, and there are 12 + 2 steps.
    assert len(longest.targets) == 7
    assert counts(play(match, longest))[0] == len(longest.targets)
