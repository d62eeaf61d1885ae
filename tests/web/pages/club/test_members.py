import pytest
from django.test import Client

from astrolabio.tables.club import steward
from astrolabio.tables.models import Rating, Table
from astrolabio.tables.people import accounts, tokens
from astrolabio.tables.play import attendance
from tests.tables.club.helpers import duel, members, rated_table, rating
from tests.web.helpers import client_of, text_of


def page_of(subject, reader):
    return text_of(client_of(reader, "en").get(f"/people/{subject.pk}/"))


def api(person):
    return Client(headers={"Authorization": f"Bearer {tokens.issue(person, '')}"})


def test_a_members_page_counts_finished_games_and_a_private_one_only_for_who_was_there(club):
    ana, bea, cruz = club[:3]
    duel(ana, bea, title="Abierta")
    duel(bea, ana, title="Reservada", private=True)
    duel(ana, bea)
    rated_table([ana, cruz], title="En juego")
    for reader in (None, cruz):
        shown = page_of(ana, reader)
        assert "Games 2 Wins 2" in shown
        assert ("Abierta" in shown, "Reservada" in shown, "En juego" in shown) == (True, False, False)
    assert "Games 3 Wins 2 You – Ana 1 – 2" in page_of(ana, bea)
    assert "Ana 2 games" in text_of(client_of(cruz, "en").get("/club/"))


def test_whoever_hides_their_page_is_in_no_list_and_takes_no_challenge(club):
    ana, bea = club[:2]
    duel(ana, bea, title="Abierta")
    client_of(ana).post("/account/page/", {"hide": "on"})
    assert ("Abierta" in page_of(ana, ana), "Abierta" in page_of(ana, bea)) == (True, False)
    for address in ("/club/", "/club/ratings/vaults/", "/api/v1/ratings/vaults"):
        shown = api(bea).get(address).text
        assert ("Ana" in shown, "Bea" in shown) == (False, True)
    client_of(bea).post(f"/people/{ana.pk}/challenge/", {"game": "vaults"})
    assert Table.objects.count() == 1


@pytest.mark.parametrize(("typed", "found"), [(" inigo", True), ("ÍÑ", True), ("%", False), ("\0x", False)])
def test_the_list_is_searched_with_or_without_accents(club, typed, found):
    members("Íñigo")
    assert ("Íñigo" in client_of(None).get("/club/", {"find": typed, "page": "x"}).text) == found


def test_a_challenge_is_one_tap_and_so_is_accepting_it(club):
    ana, bea = club[:2]
    address = client_of(ana).post(f"/people/{bea.pk}/challenge/", {"game": "vaults", "rated": "on"}).url
    assert "Ana is holding a seat for you" in text_of(client_of(bea, "en").get(address))
    client_of(bea).post(f"{address}sit/")
    assert Table.objects.get(status="playing").rated


def test_a_block_is_made_and_lifted_from_the_members_page_by_its_reader_alone(club):
    ana, bea = club[:2]
    assert client_of(None).post(f"/people/{bea.pk}/block/").status_code == 404
    client_of(ana).post(f"/people/{bea.pk}/block/")
    assert "Challenge" not in page_of(ana, bea)
    client_of(bea).post(f"/people/{ana.pk}/block/", {"lift": "on"})
    assert ana.blocks.count() == 1
    client_of(ana).post(f"/people/{bea.pk}/block/", {"lift": "on"})
    assert "Challenge" in page_of(ana, bea)


def test_the_api_opens_a_rated_table_and_lists_the_best_first(club):
    ana, bea = club[:2]
    wanted = {"game": "vaults", "players": 2, "rated": True}
    answers = [
        api(ana).post("/api/v1/tables", wanted | more, "application/json").json()
        for more in ({}, {"hints": True}, {"bots": 1})
    ]
    assert [answer["rated"] for answer in answers] == [True, False, False]
    api(bea).post(f"/api/v1/tables/{answers[0]['id']}/join", {}, "application/json")
    attendance.resign(answers[0]["id"], ana)
    assert api(ana).get("/api/v1/ratings/vaults").json() == {
        "ratings": [{"name": one.name, "rating": rating(one), "games": 1} for one in (bea, ana)]
    }
    assert api(ana).get("/api/v1/ratings/chess").status_code == 404


def test_a_table_says_beforehand_why_it_will_not_be_rated(club):
    form = {"players": 3, "bots": 1, "rated": "on", "options.rounds": 3}
    response = client_of(club[0], "en").post("/games/vaults/new/", form, follow=True)
    assert "Unrated: it has bots" in text_of(response)


def test_the_admin_alone_has_the_ratings_rebuilt(club):
    ana, bea = club[:2]
    duel(ana, bea)
    earned = rating(ana)
    Rating.objects.update(mu=1)
    accounts.set_admin(bea, True)
    for asker, expected in ((ana, 40), (bea, earned)):
        client_of(asker).post("/club/ratings/vaults/rebuild/")
        steward.do_what_is_due()
        assert rating(ana) == expected
