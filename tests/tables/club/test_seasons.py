from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from django.db import OperationalError

from astrolabio.tables.club import challenges, steward
from astrolabio.tables.club.seasons import organising, pairing, rounds
from astrolabio.tables.club.seasons.standings import standings
from astrolabio.tables.models import Entrant, Fixture, Season, Table
from astrolabio.tables.people import erasure
from astrolabio.tables.people.own_data import personal_data
from astrolabio.tables.play import attendance
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import game_of
from astrolabio.tables.variants import shelf
from tests.tables.club.helpers import play_round, rating
from tests.tables.helpers import DAY, bell, guests, refused
from tests.toy.game import Content, Vaults

LEAGUE, KNOCKOUT = Season.Kind


def season_of(people, kind=LEAGUE, size=2, start=True, **more):
    season = organising.open_season(
        people[0], "vaults", "usual", kind, turn_seconds=DAY, table_size=size, **more
    )
    for person in people:
        organising.sign_up(season.pk, person)
    if start:
        organising.start(season.pk, people[0])
    season.refresh_from_db()
    return season


def play_out(season, best_first):
    for _ in range(organising.MOST_ROUNDS):
        play_round(season, best_first)
        if season.over:
            return
    pytest.fail("the season never ended")


def scores(season):
    return [(row.entrant.person, row.points) for row in rounds.standings_of(season)]


@pytest.mark.parametrize("people", range(2, 14))
def test_in_a_league_of_duels_all_meet_once_and_share_out_the_first_seat(people):
    seeds = range(1, people + 1)
    played = [
        one
        for n in range(pairing.league_length(people, 2))
        for one in pairing.round_robin(people, seeds, n + 1)
    ]
    duels = [one.seeds for one in played if not one.bye]
    assert sorted(tuple(sorted(duel)) for duel in duels) == list(combinations(seeds, 2))
    assert sorted(one.seeds[0] for one in played if one.bye) == (list(seeds) if people % 2 else [])
    firsts = Counter(duel[0] for duel in duels)
    assert all(abs(2 * firsts[seed] - (people - 1)) <= 1 for seed in seeds)


def test_at_larger_tables_nine_people_meet_each_other_once_in_four_rounds_and_change_seats():
    past = []
    for _ in range(4):
        past += pairing.mixed_round(range(1, 10), [3], past)
    assert sorted(pair for one in past for pair in combinations(sorted(one.seeds), 2)) == list(
        combinations(range(1, 10), 2)
    )
    assert max(Counter((seed, seat) for one in past for seat, seed in enumerate(one.seeds)).values()) == 2


def test_a_league_with_an_odd_number_ends_with_its_champion(club):
    people = club[:5]
    season = season_of(people, rated=True)
    play_out(season, people)
    # Each beats all those after them, and has one bye.
    assert scores(season) == list(zip(people, (5, 4, 3, 2, 1), strict=True))
    assert (season.champion.person, Table.objects.count()) == (people[0], 10)
    assert rating(people[0]) > rating(people[4])
    assert all("season_over" in bell(person) for person in people)
    assert personal_data(people[0])["club"]["seasons"][0]["champion"]


@pytest.mark.parametrize(("size", "tables"), [(2, 6), (3, 4), (4, 3)])
def test_a_knockout_of_seven_ends_with_whoever_never_lost(club, size, tables):
    season = season_of(club, KNOCKOUT, size)
    play_out(season, club[::-1])
    assert (season.champion.person, Table.objects.count()) == (club[-1], tables)


def test_whoever_drops_out_gets_no_more_tables_and_cannot_be_champion(club):
    people = club[:4]
    season = season_of(people)
    organising.withdraw(season.pk, people[1])
    play_out(season, [people[1], *people])
    assert people[1].stints.count() == 1
    assert (season.champion.person, scores(season)[-1][0]) == (people[0], people[1])


def test_deleting_the_organisers_account_leaves_the_standings_whole_and_the_season_going(club):
    people = club[:4]
    season = season_of(people, length=4, title="Liga de Ana")
    for _ in range(2):
        play_round(season, people)
    before = dict(scores(season))
    erasure.delete_account(people[0])
    assert dict(scores(season)) == {None: 2} | {person: before[person] for person in people[1:]}
    season.refresh_from_db()
    assert season.organiser == people[1]
    assert not any("Ana" in title for title in [season.title, *Table.objects.values_list("title", flat=True)])


def test_a_restart_in_the_middle_of_a_round_makes_no_table_twice(club, monkeypatch):
    season, opened, real = season_of(club[:6], start=False), [], rounds.open_season_table

    def dying_after_the_second(*arguments):
        opened.append(real(*arguments))
        if len(opened) == 2:
            raise OperationalError
        return opened[-1]

    monkeypatch.setattr(rounds, "open_season_table", dying_after_the_second)
    with pytest.raises(OperationalError):
        organising.start(season.pk, club[0])
    assert Table.objects.count() == 1
    for _ in range(2):
        steward.do_what_is_due()
    organising.start(season.pk, club[0])
    assert [person.seats.count() for person in club[:6]] == [1] * 6


def test_a_table_that_is_called_off_is_played_again(club):
    season = season_of(club[:2])
    for person in club[:2]:
        attendance.wish(Table.objects.get().pk, person, "call_off")
    steward.do_what_is_due()
    play_out(season, club)
    assert (Table.objects.count(), scores(season)) == (2, [(club[0], 1), (club[1], 0)])


def test_ties_are_broken_by_wins_then_by_the_games_between_the_tied():
    # 4 beats 1; 1 and 4 each have two wins, and 3 beats 2, who have one each.
    duels = [(4, 1), (1, 2), (1, 3), (4, 3), (2, 4), (3, 2)]
    fixtures = [Fixture(round=1, seeds=list(duel), ranks=[1, 2], teams=["", ""]) for duel in duels]
    rows = standings(Season(kind=LEAGUE, table_size=2), [Entrant(seed=n) for n in range(1, 5)], fixtures)
    assert [row.entrant.seed for row in rows] == [4, 1, 3, 2]


def test_a_larger_table_gives_each_the_share_of_rivals_whom_they_beat():
    fixture = Fixture(round=1, seeds=[1, 2, 3, 4], ranks=[1, 2, 2, 0], teams=[""] * 4)
    rows = standings(Season(kind=LEAGUE, table_size=4), [Entrant(seed=n) for n in range(1, 5)], [fixture])
    assert [row.points for row in rows] == [1, Fraction(1, 2), Fraction(1, 2), 0]


def test_who_may_do_what_in_a_season(club):
    ana, bea, cruz = club[:3]
    season = season_of([ana], start=False)
    assert season_of([ana], start=False) == season
    challenges.block(ana, cruz)
    for why, act, person in (
        (Why.MEMBERS_ONLY, organising.sign_up, guests("Sol")[0]),
        (Why.NOT_IN_THIS_SEASON, organising.sign_up, cruz),
        (Why.TOO_FEW_ENTRANTS, organising.start, ana),
        (Why.ORGANISER_ONLY, organising.start, bea),
        (Why.ORGANISER_ONLY, organising.call_off, bea),
    ):
        with refused(why):
            act(season.pk, person)
    organising.sign_up(season.pk, bea)
    organising.start(season.pk, ana)
    with refused(Why.SEASON_STARTED):
        organising.sign_up(season.pk, club[3])


def test_a_season_keeps_its_variant_and_is_never_rated_with_one(club):
    variant = shelf.create(club[0], Vaults(Content(digits=3)), shelf.Cover("Tres cifras", "es"))
    season = season_of(club[:3], rated=True, variant=shelf.edition(variant))
    shelf.delete(club[0].variants.all())
    play_out(season, club)
    played = [
        (table.variant_name, game_of(table).content.digits, table.rated) for table in Table.objects.all()
    ]
    assert played == [("Tres cifras", 3, False)] * 3
