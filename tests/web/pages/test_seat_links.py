import logging

import pytest
from django.test import Client

from astrolabio.tables.desk import links, players
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.people import accounts, erasure, own_data, tokens
from astrolabio.web.server.log_filter import WithoutTokens
from tests.tables.desk.helpers import AtDesk
from tests.tables.helpers import guests, state
from tests.toy.game import Guess
from tests.web.helpers import client_of, send_move, text_of


@pytest.fixture
def desk(site_db):
    return AtDesk()


def link(desk, seat=0):
    return f"/seat/{desk.roster.players[seat].link}/"


def follow(address, person=None, **fields):
    client = client_of(person)
    client.post(address, {"caller": person.pk if person else 0, **fields})
    return client


def who(client):
    return int(client.session.get("_auth_user_id", 0))


def sees_table(client, desk):
    return client.get(f"/tables/{desk.pk}/").status_code == 200


def test_a_link_logs_in_as_an_ordinary_guest_on_any_number_of_browsers_and_a_preview_changes_nothing(desk):
    preview = Client()
    assert "Ana" in text_of(preview.get(link(desk)))
    assert not sees_table(preview, desk)
    for digit in (1, 2):
        send_move(follow(link(desk)), desk, Guess(1, digit))
        assert state(desk).guesses[0] == Guess(1, digit)
    assert desk.roster.players[0].person.is_guest


def test_renewing_ends_the_sessions_and_tokens_that_came_of_the_old_link(desk):
    old, player = link(desk), desk.roster.players[0]
    client = follow(old)
    tokens.issue(player.person, "")
    desk.do(links.renew, player.pk)
    assert not sees_table(client, desk)
    assert not player.person.tokens.exists()
    assert Client().get(old).status_code == 404
    assert sees_table(follow(link(desk)), desk)


@pytest.mark.parametrize(
    "go_on",
    [lambda guest: accounts.register("Otra", None, guest), lambda guest: open_table(guest, "vaults", 2)],
)
def test_a_link_opens_no_account_and_no_other_table_and_renewing_takes_the_seat_back(desk, go_on):
    player = desk.roster.players[0]
    go_on(player.person)
    assert who(follow(link(desk))) == 0
    assert desk.roster.names[0] == "Ana"
    holder = client_of(player.person)
    desk.do(links.renew, player.pk)
    assert not sees_table(holder, desk)
    assert who(holder) == player.person.pk
    assert sees_table(follow(link(desk)), desk)


def test_a_replaced_players_link_and_session_no_longer_reach_the_seat(desk):
    old = link(desk)
    client = follow(old)
    desk.do(players.replace, 0, "Sol")
    assert Client().get(old).status_code == 404
    assert not sees_table(client, desk)


def test_whoever_is_logged_in_is_told_and_is_never_merged_with_the_seat_unasked(desk):
    (other,) = guests("Sol")
    assert "la sesión de Sol" in text_of(client_of(other).get(link(desk)))
    assert who(follow(link(desk), other)) == desk.roster.players[0].person_id
    assert not other.seats.exists()
    assert who(follow(link(desk), desk.master)) == desk.master.pk
    # The form was drawn before somebody logged in on this browser.
    assert who(follow(link(desk), other, caller=0)) == other.pk


def test_an_account_can_take_one_seat_as_its_own_and_no_second(desk):
    account = accounts.register("Solete", None)
    for seat in (0, 1):
        follow(link(desk, seat), account, claim="on")
    assert [seat.number for seat in account.seats.all()] == [0]
    assert (desk.roster.players[0].person, desk.roster.names[:2]) == (account, ("Ana", "Bruno"))


def test_a_site_that_takes_no_new_people_lets_none_in_by_a_link(desk, settings):
    settings.REGISTRATION = "closed"
    assert who(follow(link(desk))) == 0


def test_a_link_is_never_logged(desk):
    record = logging.LogRecord("django", logging.WARNING, "", 0, "Not Found: %s", (link(desk),), None)
    WithoutTokens().filter(record)
    assert record.getMessage() == "Not Found: /seat/…/"


def test_a_name_that_the_site_cannot_give_stays_the_players_at_the_desk(site_db):
    accounts.register("Ana", None)
    names = ("Ana", "bruno@casa", "El muy largo nombre de un jugador de foro", "***")
    desk = AtDesk(names=names)
    assert desk.roster.names == names
    assert desk.roster.players[0].person.name == "Ana (foro)"


def test_a_forum_player_can_download_and_erase_what_the_desk_keeps_of_them(desk):
    desk.inbox(("Ana", "berenjena"), ("Eva", "Pruebo el 1 con Ana"))
    desk.thread(("Ana", "calabaza"), first=30)
    desk.play()
    desk.send_all()
    person = accounts.register("Solete", None, desk.roster.players[0].person)
    (game,) = own_data.personal_data(person)["forum_games"]
    assert (game["name"], [post["text"] for post in game["posts"]]) == ("Ana", ["calabaza"])
    erasure.delete_account(person)
    assert "Ana" not in str(list(desk.table.dispatches.values()))
    assert [post.text for post in desk.table.pasted_posts.all()] == ["", "Pruebo el 1 con Ana", ""]
