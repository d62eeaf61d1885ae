import pytest

from astrolabio.games.imperium.moves import EndTurn, PlayIntrigue, Resolve, Reveal
from astrolabio.games.imperium.refusals import Why
from tests.games.imperium.helpers import ANYWHERE, GUILD, NOMADS, THRONE, Position


def points(position):
    return [house.points for house in position.state.houses]


def allied(holder, *levels):
    """Seats at these levels with the Throne. Only the alliance is counted in their points."""
    position = Position(len(levels))
    for seat, level in enumerate(levels):
        position.give(seat, throne=level, bonuses=(THRONE,) * (level >= 4))
    position.board.alliances[THRONE] = holder
    return position.give(holder, points=1)


def fall(position):
    """Seat 0 goes one step down the Throne's track."""
    position.deal(0, ANYWHERE, intrigues=["turncoat"])
    return position.play(PlayIntrigue("turncoat")).answer(faction=THRONE)


@pytest.mark.parametrize(("level", "gained"), [(0, 0), (1, 1), (2, 0)])
def test_reaching_two_gives_a_point(level, gained):
    assert Position().give(throne=level).send("antechamber").house().points == gained


def test_the_point_is_lost_below_two():
    assert fall(Position().give(throne=2, points=1)).house().points == 0


def test_influence_stops_at_six_and_is_not_lost_at_zero():
    assert allied(0, 6, 0, 0).send("antechamber").house().influence[THRONE] == 6
    position = (
        Position().give(guild=1).deal(0, ANYWHERE, intrigues=["turncoat"]).play(PlayIntrigue("turncoat"))
    )
    assert [move.faction for move in position.choices(Resolve)] == [GUILD]


@pytest.mark.parametrize(
    ("faction", "space", "after"),
    [
        ("throne", "antechamber", (2, 1, 3 + 2, 0)),
        ("guild", "pilots_wharf", (3, 1, 3, 0)),
        ("sisterhood", "whisper_hall", (0, 1, 3, 1 + 1)),
        ("nomads", "hidden_well", (0, 2 + 1, 3, 0)),
    ],
)
def test_the_first_at_four_takes_the_bonus_and_the_alliance(faction, space, after):
    position = Position().give(**{faction: 3}).send(space)
    house = position.house()
    assert (house.solari, house.water, house.garrison, len(position.hand().intrigues)) == after
    assert (position.board.alliances, house.points) == ({faction: 0}, 1)


def test_the_bonus_is_earned_once_per_faction():
    position = fall(allied(0, 4, 0, 0)).answer(faction=THRONE)
    assert (position.house().influence[THRONE], position.house().garrison) == (4, 3)


def test_drawing_level_earns_the_bonus_and_not_the_alliance():
    position = allied(1, 3, 4, 0).send("antechamber")
    assert (position.board.alliances, points(position), position.house().garrison) == (
        {THRONE: 1},
        [0, 1, 0],
        5,
    )


def test_whoever_climbs_higher_takes_the_alliance_and_its_point_at_once():
    position = allied(1, 4, 4, 0).send("antechamber")
    assert (position.board.alliances, points(position)) == ({THRONE: 0}, [1, 0, 0])


@pytest.mark.parametrize(
    ("levels", "holder"), [((4, 3, 0), None), ((4, 0, 4), 2), ((5, 4, 5), 2), ((5, 4, 4), 0), ((6, 6, 5), 1)]
)
def test_a_holder_who_falls_yields_to_the_highest_rival_at_four_or_to_the_board(levels, holder):
    position = fall(allied(0, *levels))
    assert position.board.alliances.get(THRONE) == holder
    assert points(position) == [int(seat == holder) for seat in range(3)]


def test_the_holder_breaks_a_tie_among_heirs_before_doing_anything_else():
    position = fall(allied(0, 4, 4, 0, 4))
    assert [move.heir for move in position.choices(Resolve)] == [1, 3]
    position.refuses(Reveal(), Why.ANSWER_FIRST)
    position.answer(heir=3)
    assert (position.board.alliances, points(position)) == ({THRONE: 3}, [0, 0, 0, 1])


def test_troops_from_the_thrones_bonus_can_go_to_the_conflict():
    position = (
        Position().give(throne=3).deal(0, ANYWHERE, intrigues=["arranged_match"]).give(solari=1, water=1)
    )
    position.play(PlayIntrigue("arranged_match")).answer(faction=THRONE).send("hidden_well")
    assert position.choices(EndTurn)[-1] == EndTurn(4)


def test_a_condition_is_met_by_the_influence_that_the_same_turn_gains():
    position = Position().give(nomads=1).deal(0, "storm_riders").send("hidden_well", "storm_riders")
    assert (position.house().influence[NOMADS], position.house().garrison) == (2, 3 + 2)


def test_falling_to_four_earns_no_bonus():
    position = Position().deal(0, ANYWHERE, intrigues=["turncoat"]).give(throne=5)
    position.board.alliances[THRONE] = 0
    assert position.play(PlayIntrigue("turncoat")).answer(faction=THRONE).house().garrison == 3
