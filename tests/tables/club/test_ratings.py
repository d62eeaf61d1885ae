import json

import pytest
from openskill.models import PlackettLuce

from astrolabio.engine.registry import load_game
from astrolabio.forum.reading.signups import SignUp
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.clock.timekeeping import pass_mark
from astrolabio.tables.club import ratings, steward, terms
from astrolabio.tables.club.results import record_earlier_results
from astrolabio.tables.club.skill import NEWCOMER, Showing, rate
from astrolabio.tables.console import ending
from astrolabio.tables.desk.opening import ForumStyle, open_forum_table
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Rating, Result
from astrolabio.tables.people import adoption, erasure
from astrolabio.tables.people.own_data import personal_data
from astrolabio.tables.play import attendance, moves
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.storage import changing
from astrolabio.tables.variants import shelf
from tests.tables.club.helpers import START, duel, rated_table, rating, verdicts, win
from tests.tables.helpers import DAY, fresh, guess, guests, key, refused, run_clocks, state


def everything():
    skills = Rating.objects.order_by("person").values_list("person", "mu", "sigma", "games")
    return list(skills), list(Result.objects.order_by("pk").values_list("rating", "change"))


def test_a_duel_moves_the_ratings_as_openskill_does(club):
    ana, bea = club[:2]
    model = PlackettLuce()
    (won,), (lost,) = model.rate([[model.rating()], [model.rating()]])
    assert verdicts(duel(ana, bea)) == {"Ana": "won", "Bea": "lost"}
    assert (rating(ana), rating(bea)) == (round(40 * won.mu), round(40 * lost.mu))


def test_places_count_where_there_are_several_players():
    moved = rate(
        [Showing(name, seat, rank) for seat, (name, rank) in enumerate(zip("abc", (2, 1, 3), strict=True))],
        {},
    )
    assert moved["b"].mu > moved["a"].mu > moved["c"].mu


@pytest.mark.parametrize("winners", ["few", "many"])
def test_a_team_moves_together_and_by_as_much_whatever_its_size(winners):
    teams = ["few"] * 2 + ["many"] * 8
    moved = rate([Showing(seat, seat, 1 + (team != winners), team) for seat, team in enumerate(teams)], {})
    few, many = (
        {round(moved[seat].mu - NEWCOMER.mu, 9) for seat in seats} for seats in (range(2), range(2, 10))
    )
    assert len(few) == len(many) == 1
    assert (min(few) > 0) == (winners == "few")
    assert min(few) == -min(many)


def test_whoever_resigns_loses_even_if_their_team_wins():
    showings = [Showing("a", 0, 1, "x"), Showing("b", 1, 4, "x", resigned=True)]
    moved = rate([*showings, Showing("c", 2, 2, "y"), Showing("d", 3, 2, "y")], {})
    assert moved["a"].mu > NEWCOMER.mu > moved["b"].mu


def test_a_resignation_is_a_loss(club):
    ana, bea = club[:2]
    attendance.resign((table := rated_table([ana, bea])).pk, ana)
    assert verdicts(table) == {"Ana": "resigned", "Bea": "won"}
    assert rating(ana) < START < rating(bea)


@pytest.mark.parametrize("stand_in_wins", [True, False])
def test_a_replacement_loses_nothing_and_leaving_dodges_no_loss(club, stand_in_wins):
    ana, bea, cruz = club[:3]
    table = rated_table([ana, bea])
    gathering.set_reserve(table.pk, cruz, True)
    attendance.ask_to_be_replaced(table.pk, bea, True)
    attendance.replace(table.pk, ana, 1, cruz.pk)
    win(table, cruz if stand_in_wins else ana)
    if stand_in_wins:
        assert (rating(bea), rating(cruz) > START) == (None, True)
    else:
        assert (rating(bea) < START, rating(cruz), verdicts(table)["Cruz"]) == (True, None, "stood_in")


def test_a_host_cannot_call_off_a_rated_game_alone_and_one_that_all_call_off_does_not_count(club):
    ana, bea = club[:2]
    table = rated_table([ana, bea])
    with refused(Why.HAS_STAKES):
        ending.end_game(table.pk, ana)
    attendance.wish(table.pk, ana, "call_off")
    assert fresh(table).playing
    attendance.wish(table.pk, bea, "call_off")
    assert (set(verdicts(table).values()), Rating.objects.count()) == ({"called_off"}, 0)


@pytest.mark.parametrize("settings", [{"hints": True}, {"bots": 1}, {"role": Role.PRACTICE}])
def test_hints_bots_and_practice_seats_leave_a_table_unrated(club, settings):
    table = open_table(club[0], "vaults", 2, **{"rated": True, "hints": False} | settings)
    if table.gathering:
        gathering.sit(table.pk, club[1])
    assert (fresh(table).playing, fresh(table).rated) == (True, False)


def test_a_bot_that_fills_a_seat_at_the_start_leaves_the_table_unrated(club):
    table = open_table(club[0], "vaults", 2, rated=True, hints=False)
    gathering.start_now(table.pk, club[0], with_bots=True)
    assert not fresh(table).rated


def test_a_rebuild_gives_the_same_ratings_and_a_deleted_account_changes_nobodys(club):
    ana, bea, cruz = club[:3]
    for winner, loser in ((ana, bea), (bea, cruz), (bea, ana), (cruz, ana)):
        duel(winner, loser)
    before = everything()
    Rating.objects.update(mu=1)
    Result.objects.update(rating=1)
    ratings.rebuild("vaults")
    assert everything() == before

    bea_id = bea.pk
    erasure.delete_account(bea)
    ratings.rebuild("vaults")
    assert everything() == ([row for row in before[0] if row[0] != bea_id], before[1])


def test_an_account_claims_a_guests_results_and_rating(club):
    (ana, bea), (guest,) = club[:2], guests("Sol")
    duel(guest, bea)
    assert [one.person for one in ratings.ladder("vaults")] == [bea]
    earned = rating(guest)
    adoption.adopt_games(ana, guest)
    steward.do_what_is_due()
    assert (rating(ana), rating(guest)) == (earned, None)
    own = personal_data(ana)["club"]
    assert [one["verdict"] for one in own["results"]] == ["won"]
    assert own["ratings"] == [{"game": "vaults", "rating": earned, "games": 1}]


def test_a_game_that_finished_before_there_were_results_gets_them_once(club):
    table = duel(*club[:2], rated=False)
    Result.objects.all().delete()
    record_earlier_results()
    record_earlier_results()
    assert list(table.results.order_by("seat").values_list("verdict", "rank", "rated")) == [
        ("won", 1, False),
        ("lost", 2, False),
    ]


def test_reliability_counts_finished_games_and_a_table_can_ask_for_it(club, now, open_waiting):
    ana, bea, cruz = club[:3]
    table = rated_table([ana, bea], pace=Pace(DAY))
    guess(table, ana, 1, state(table).digits[1] % 6 + 1)
    now.shift(DAY + 1)
    run_clocks()
    assert terms.reliability(bea) is None
    win(table, ana)
    assert (terms.reliability(ana), terms.reliability(bea)) == (100, 50)

    strict = open_table(ana, "vaults", 3, least_reliability=80)
    with refused(Why.UNRELIABLE):
        gathering.sit(strict.pk, bea)
    with refused(Why.UNRELIABLE):
        gathering.set_reserve(strict.pk, bea, True)
    gathering.sit(strict.pk, cruz)


@pytest.mark.parametrize(
    ("name", "kind"), [("imperios", "race"), ("imperium", "leader"), ("spacefactions", "side")]
)
def test_a_result_names_what_the_seat_played_as(club, name, kind):
    table = rated_table(club[:2], name)
    for _ in range(2):
        seat = table.seats.filter(must_act=True).first()
        moves.submit(table.pk, seat.person, load_game(name).choices(state(table), seat.number)[0], key())
    attendance.resign(table.pk, club[0])
    for result in table.results.all():
        assert all(json.loads(result.played_as)[kind].values())


def test_retributions_sides_are_its_teams(club):
    table = rated_table([*club, *guests("Sol")], "retribution")
    aliens = [seat for seat in table.seats.all() if state(table).players[seat.number].alien]
    for seat in aliens:
        attendance.resign(table.pk, seat.person)
    while fresh(table).playing:
        with changing(table.pk) as locked:
            pass_mark(locked)
    for result in table.results.all():
        crew = result.seat not in [seat.number for seat in aliens]
        assert (result.team, result.change > 0) == (("crew", True) if crew else ("xeno", False))
        assert json.loads(result.played_as).keys() == {"side", "role"}


def test_a_table_with_a_variant_is_not_rated(club):
    variant = shelf.create(club[0], load_game("vaults"), shelf.Cover("La mía", "es"))
    table = duel(*club[:2], variant=shelf.edition(variant))
    assert (verdicts(table)["Ana"], rating(club[0])) == ("won", None)


def test_an_account_claims_the_history_of_a_forum_seat(club):
    table = open_forum_table(club[0], "vaults", [SignUp("Sol"), SignUp("Nur")], ForumStyle())
    sol = table.seats.first().person
    win(table, sol)
    adoption.adopt_games(club[1], sol)
    assert verdicts(table) == {"Ana": "master", "Bea": "won", "Nur": "lost"}
