import re
from xml.etree import ElementTree

import pytest
from django.db import connection

from astrolabio.engine.registry import game_ids, load_game
from astrolabio.forum import posts
from astrolabio.forum.text import fold
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Message, Person
from astrolabio.tables.people import tokens
from astrolabio.tables.play import attendance
from astrolabio.tables.talk import notebook
from astrolabio.tables.talk.transcript import LONGEST_PAGE, PAGE_SIZE
from astrolabio.widgets import Screen
from tests.tables.helpers import fresh, key, say, state, vault_table, visit
from tests.toy.game import Guess
from tests.web.helpers import act, client_of, text_of


@pytest.fixture
def table(trio, monkeypatch):
    """A toy game in which a vote is a guess at that seat's vault."""

    class Voting(Screen):
        def move_for_vote(self, target, page):
            return Guess(target, 2)

    monkeypatch.setattr("astrolabio.web.pages.talk.sending.screen_of", lambda game: Voting())
    return vault_table(trio)


def written(table):
    return table.messages.exclude(author=None).count()


def through_the_api(person, table, **message):
    return client_of(None).post(
        f"/api/v1/tables/{table.pk}/messages",
        {"key": key(), **message},
        content_type="application/json",
        headers={"Authorization": f"Bearer {tokens.issue(person, 'test')}"},
    )


def test_a_post_casts_the_vote_in_its_authors_own_words(trio, table):
    act(client_of(trio[0]), table, "post", {"text": "> Voto: Bea"})
    assert state(table).guesses[0] is None
    act(client_of(trio[0]), table, "post", {"text": "Voto a Bea porque miente"})
    assert state(table).guesses[0] == Guess(1, 2)


def test_a_doubt_stops_the_post_until_its_author_sends_it_without_a_vote(trio, table):
    stopped = act(client_of(trio[0]), table, "post", {"text": "Voto: Crus"})
    assert (stopped.status_code, written(table)) == (409, 0)
    assert "Lo más parecido: Cruz." in stopped.text
    act(client_of(trio[0]), table, "post", {"text": "Voto: Crus", "despite_doubt": "on"})
    assert (written(table), state(table).guesses[0]) == (1, None)


def test_a_game_with_no_votes_takes_any_post(trio):
    assert act(client_of(trio[0]), vault_table(trio), "post", {"text": "Voto: Crus"}).status_code == 204


@pytest.mark.parametrize(
    ("text", "channel", "shown"),
    [
        ("Voto a bea", "thread", "Con este mensaje votas a Bea."),
        ("~~Voto: Bea~~", "thread", "Este mensaje no cambia tu voto."),
        ("¿Voto a Bea?", "thread", "«¿Voto a Bea?» no cuenta como voto."),
        ("Voto: Bea o Cruz", "thread", "Voto: Bea Voto: Cruz Enviar sin votar"),
        ("Voto: Bea", "side:0", "en un canal privado no cuenta"),
        ("*a* " * 600, "thread", "demasiado formato"),
    ],
    ids=["vote", "none", "talk", "doubt", "private", "markup"],
)
def test_the_composer_says_what_a_post_will_do_and_does_none_of_it(trio, table, text, channel, shown):
    assert shown in text_of(act(client_of(trio[0]), table, "ballot", {"text": text, "channel": channel}))
    assert (written(table), state(table).guesses[0]) == (0, None)


def test_the_composer_gives_the_games_own_refusal_of_the_vote(trio, table):
    asked, sent = (
        act(client_of(trio[0]), table, route, {"text": "Voto: Ana"}) for route in ("ballot", "post")
    )
    assert (sent.status_code, text_of(asked)) == (409, text_of(sent))


def test_the_api_reads_votes_as_the_page_does(trio, table):
    doubt = through_the_api(trio[0], table, text="Voto: Crus")
    assert (doubt.status_code, doubt.json()["code"]) == (409, "vote_near_miss")
    assert doubt.json()["facts"] == {"line": "Voto: Crus", "candidates": ["Cruz"]}
    assert through_the_api(trio[0], table, text="Voto: Cruz", prompt="an old one").json()["code"] == "stale"
    assert through_the_api(trio[0], table, text="Voto: Cruz").json()["move"]["target"] == 2
    assert (written(table), state(table).guesses[0]) == (1, Guess(2, 2))


def test_a_vote_in_a_private_channel_is_sent_and_its_writer_is_told_that_it_does_not_count(trio, table):
    page = act(client_of(trio[0]), table, "post", {"text": "Voto: Bea", "channel": "side:0"})
    api = through_the_api(trio[0], table, text="Voto: Bea", channel="side:0").json()
    assert "no cuenta" in page.text
    assert (api["note"], api["move"]) == (page.text, None)
    assert (written(table), state(table).guesses[0]) == (2, None)


def test_a_post_is_parsed_outside_the_write_lock(trio, table, monkeypatch):
    depths, parse, outside = [], posts.parse, len(connection.atomic_blocks)
    monkeypatch.setattr(
        posts, "parse", lambda *given: depths.append(len(connection.atomic_blocks)) or parse(*given)
    )
    say(table, trio[0], "@Bea, nadie ha escrito esto antes")
    assert depths == [outside]


def test_a_post_that_release_1_accepted_still_shows_and_is_found(trio, table):
    say(table, trio[0], "hola")
    old = "Capitán\n" + "a\n" * 4_900
    Message.objects.exclude(author=None).update(text=old, searchable=fold(old))
    assert "Capitán a a" in text_of(client_of(None).get(f"/tables/{table.pk}/?find=capitan"))


def test_a_page_that_is_being_read_keeps_its_first_post_as_others_arrive(trio, table, settings):
    settings.LIMITS = "posts_per_minute=1000"
    for _ in range(LONGEST_PAGE + 10):
        say(table, trio[0], "hola")

    def shown(**headers):
        numbers = re.findall(
            r'id="post-(\d+)"', client_of(None).get(f"/tables/{table.pk}/", headers=headers).text
        )
        return int(numbers[0]), int(numbers[-1])

    last = fresh(table).post_count
    assert shown() == (last - PAGE_SIZE + 1, last)
    assert shown(**{"X-Shown-From": "50"}) == (50, last)
    assert shown(**{"X-Shown-From": "1"}) == (1, LONGEST_PAGE)


def test_a_channel_that_closes_keeps_its_draft_and_never_gives_way_to_the_public_box(trio, table):
    ana = client_of(trio[0])
    notebook.save_note(visit(table, trio[0]).seat, "draft:side:0", "mi secreto")
    attendance.resign(table.pk, trio[0])
    assert "?channel=side%3A0" in ana.get(f"/tables/{table.pk}/").text
    page = ana.get(f"/tables/{table.pk}/?channel=side:0").text
    assert re.findall(r'name="channel" value="(.*?)"', page) == ["side:0"]
    assert "mi secreto</textarea>" in page


@pytest.mark.parametrize("game", game_ids())
def test_a_stored_name_that_xml_forbids_breaks_no_picture(site_db, game):
    host, players = Person.objects.create(name="A\uffff\ufffe\x0bna"), load_game(game).min_players
    table = open_table(host, game, players, bots=players - 1)
    ElementTree.fromstring(client_of(host).get(f"/tables/{table.pk}/forum/board.svg").content)
