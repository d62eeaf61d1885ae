"""Bots at a table with a person: what they understand, answer, and agree to."""

import pytest

from astrolabio.games.retribution.moves import Claim
from astrolabio.games.retribution.state import Strike
from astrolabio.games.retribution.terms import Assertion, Item
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Message
from astrolabio.tables.play import moves
from astrolabio.tables.play.names import bot_name
from tests.games.retribution.helpers import (
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    LUCKY,
    SEER,
    SOLDIER,
    day_two,
    night_one,
)
from tests.tables.helpers import fresh, guests, key, run_bots, state
from tests.web.helpers import client_of, text_of

pytestmark = pytest.mark.usefixtures("site_db")

FEW = (CAPTAIN, CHIEF, SEER, SOLDIER, DESTROYER, LUCKY)


class AmongBots:
    """Ana is the Captain, in seat 0."""

    def __init__(self, voyage):
        voyage[ASSASSIN].genes = ()
        (self.ana,) = guests(f"Ana{'a' * Message.objects.values('table').distinct().count()}")
        self.table = open_table(self.ana, "retribution", 20, bots=19, position=voyage.leave_only(*FEW).state)
        gathering.sit(self.table.pk, self.ana)
        self.client, self.address = client_of(self.ana), f"/tables/{self.table.pk}/"
        run_bots(self.table)

    @property
    def state(self):
        return state(self.table)

    def say(self, text, channel="thread"):
        """Gives what bots write in that channel afterwards."""
        before = len(self.remarks(channel))
        sent, headers = (
            {"text": text, "channel": channel},
            {"X-Key": key(), "X-Prompt": fresh(self.table).prompt_id},
        )
        assert self.client.post(f"{self.address}post/", sent, headers=headers).status_code < 400
        run_bots(self.table)
        return self.remarks(channel)[before:]

    def remarks(self, channel="thread"):
        posts = Message.objects.filter(table=self.table, channel=channel, remark__isnull=False).order_by("pk")
        return [(post.seat, post.remark["texts"]["es"]) for post in posts]

    def page(self, channel="thread", **headers):
        return text_of(self.client.get(f"{self.address}?channel={channel}", **headers))


def test_the_writer_sees_what_bots_understand_and_it_is_entered_with_the_post():
    table, text = AmongBots(day_two()), f"Soy la Capitana. Anoche miré a {bot_name(SEER)}: humano"
    preview = text_of(table.client.post(f"{table.address}ballot/", {"text": text, "channel": "thread"}))
    assert f"tu rol es Capitán y afirmas que {bot_name(SEER)} no es Alien" in preview
    for _ in range(2):
        table.say(text)
    said = [(one.assertion, one.subject) for one in table.state.board.statements if one.speaker == CAPTAIN]
    assert said == [(Assertion.ROLE, CAPTAIN), (Assertion.HUMAN, SEER)]
    assert f"Queda anotado: según Ana, {bot_name(SEER)} no es Alien" in table.page()


def test_each_bot_says_whom_it_votes_for_in_the_reader_s_language():
    table = AmongBots(day_two())
    last_words, votes = dict(table.remarks()), table.state.board.votes
    assert all(f"{{{votes[seat]}}}" in last_words[seat] for seat in FEW[1:])
    assert len({text for _, text in table.remarks()}) > 3
    post = Message.objects.filter(remark__isnull=False).latest("pk")
    for language, text in post.remark["texts"].items():
        assert text.format("Ana", *map(bot_name, range(1, 20))) in table.page(HTTP_ACCEPT_LANGUAGE=language)


def test_only_a_bot_that_is_named_answers():
    table = AmongBots(day_two())
    assert table.say("Buenos días a todos") == []
    assert table.say(f"[quote]{bot_name(LUCKY)}[/quote] vaya") == []
    ((seat, answer),) = table.say(f"@{bot_name(LUCKY)}, ¿por qué votas así?")
    assert (seat, f"{{{table.state.board.votes[LUCKY]}}}" in answer) == (LUCKY, True)


def test_an_accused_bot_answers_alike_whether_or_not_it_is_an_alien():
    twins = [day_two(aliens=aliens) for aliens in ((6, DESTROYER, 13), (6, LUCKY, 13))]
    answers = []
    for voyage in twins:
        table = AmongBots(voyage)
        type(table.table).objects.update(bot_seed="the same")
        answers.append(table.say(f"{bot_name(LUCKY)} es Alien")[0])
        assert table.state.board.votes[LUCKY] == CAPTAIN
    assert answers[0] == answers[1]


def test_a_bot_comrade_proposes_a_kill_and_takes_the_person_s():
    table = AmongBots(night_one(aliens=(CAPTAIN, DESTROYER, 13)))
    proposed = table.state.team.kill.target
    assert any(f"{{{proposed}}}" in text for _, text in table.remarks("xeno"))
    other = next(seat for seat in (CHIEF, SOLDIER) if seat != proposed)
    ((_, answer),) = table.say(f"¿Y si matamos a {bot_name(other)}?", "xeno")
    assert (table.state.team.kill, f"{{{other}}}" in answer) == (Strike(DESTROYER, other), True)
    table.say("Vale, voy yo", "xeno")
    assert table.state.team.kill == Strike(CAPTAIN, other)
    table.say(f"A {bot_name(other)} no", "xeno")
    assert table.state.team.kill.target != other
    table.say("Mejor no matamos a nadie", "xeno")
    assert table.state.team.kill is None


def test_nothing_is_written_where_only_bots_would_read_it():
    table = AmongBots(night_one())
    assert table.state.team.kill
    assert table.remarks("xeno") == []


def test_a_roommate_names_its_price_and_hands_over_once_paid():
    voyage = day_two(hangar=[CAPTAIN, SOLDIER]).dusk()
    voyage[SOLDIER].items, voyage[SOLDIER].pieces, voyage[CAPTAIN].pieces = (Item.TOOL,), 0, 5
    table = AmongBots(voyage)
    ((_, price),) = table.say("¿Me das la herramienta?", "room:hangar")
    assert ("2 piezas" in price, table.state.players[CAPTAIN].items) == (True, ())
    moves.submit(table.table.pk, table.ana, {"type": "give_pieces", "to": SOLDIER, "pieces": 2}, key())
    table.say("Ya está, dame la herramienta", "room:hangar")
    assert table.state.players[CAPTAIN].items == (Item.TOOL,)


def test_a_bot_gives_nothing_to_somebody_who_has_lied_about_it():
    voyage = day_two(hangar=[CAPTAIN, SOLDIER]).play(CAPTAIN, Claim(Assertion.ALIEN, SOLDIER)).dusk()
    voyage[SOLDIER].pieces, voyage[CAPTAIN].pieces = 3, 0
    table = AmongBots(voyage)
    assert table.say("Dame 2 piezas", "room:hangar")
    assert table.state.players[CAPTAIN].pieces == 0
