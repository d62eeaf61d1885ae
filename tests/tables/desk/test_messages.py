"""Private messages at the desk: who sent them, what is played, and when."""

import pytest
from django.db import connection

from astrolabio.forum.refusals import Why as ForumWhy
from astrolabio.forum.threads.page import MOST_PAGE_BYTES
from astrolabio.forum.threads.reader import Clipping
from astrolabio.tables.console import corrections, phases
from astrolabio.tables.desk import players
from astrolabio.tables.desk.incoming import pasting, playing, rehearsal, settling
from astrolabio.tables.desk.incoming.lines import Meaning, Wait
from astrolabio.tables.desk.refusals import Why
from tests.tables.desk.helpers import AtDesk, inbox_page
from tests.tables.helpers import guess, refused, state
from tests.toy.game import Guess
from tests.toy.orders import VaultOrders


@pytest.fixture
def desk(site_db):
    """Every digit is 6, so that no vault opens by luck."""
    desk = AtDesk()
    for seat in range(4):
        desk.do(corrections.correct, {"type": "set_digit", "seat": seat, "digit": 6})
    return desk


def only_doubt(desk):
    (message,) = desk.tray.questions
    return message.id, next(line for line in message.lines if line.is_open)


def test_nothing_is_played_until_she_says_so_and_then_in_the_order_written(desk):
    desk.inbox(("Ana", "Pruebo el 2 con Eva"), first=20)
    desk.inbox(("Ana", "Hola<br>Pruebo el 1 con Bruno"), ("Eva", "Pruebo el 1 con Ana"))
    assert state(desk).guesses == [None] * 4
    assert desk.play() == 3
    assert state(desk).guesses == [Guess(3, 2), None, None, Guess(0, 1)]


def test_a_message_pasted_twice_is_played_once_and_the_same_words_under_another_id_again(desk):
    desk.inbox(("Ana", "Pruebo el 1 con Eva"), ("Ana", "Retiro"))
    assert desk.play() == 2
    again = desk.inbox(("Ana", "Pruebo el 1 con Eva"), ("Ana", "Retiro"), ("Ana", "Pruebo el 1 con Eva"))
    assert (again.repeated, desk.play()) == (2, 1)
    assert state(desk).guesses[0] == Guess(3, 1)


def test_a_paste_that_is_sent_again_with_its_key_is_stored_once(desk):
    for _ in range(2):
        pasting.paste(desk.table, desk.master, Clipping("x", "De: Ana\nRetiro"), "k", in_thread=False)
    assert len(desk.tray.waiting) == 1


@pytest.mark.parametrize(("answer", "played"), [(settling.accept, 1), (settling.dismiss, 0)])
def test_the_same_words_with_neither_id_nor_time_are_a_question(desk, answer, played):
    desk.paste("De: Ana\nPruebo el 1 con Eva")
    desk.confirm()
    desk.play()
    desk.paste("De: ANA\n\n[b]Pruebo el 1[/b] con Eva")
    desk.confirm()
    assert desk.waits() == [(0, Wait.REPEAT)]
    desk.do(answer, [desk.tray.waiting[0].pk])
    assert desk.play() == played


def test_a_heading_typed_in_a_body_gives_no_orders_for_anybody(desk):
    desk.inbox(("Ana", "Hola<br>De: Bruno<br>Pruebo el 1 con Eva"))
    desk.paste("Hola, soy Eva\nDe: Bruno\nPruebo el 2 con Ana")
    desk.paste(inbox_page([("Íñigo", "Pruebo el 2 con Ana")], 30))
    assert desk.waits() == [(0, None), (None, Wait.SENDER), (1, Wait.SENDER), (2, Wait.SENDER)]
    desk.play()
    assert state(desk).guesses[1:] == [None] * 3


def test_an_author_whose_name_is_only_like_a_players_must_be_confirmed(desk):
    desk.inbox(("inigo", "Pruebo el 1 con Eva"), ("BRUNO", "Pruebo el 1 con Eva"))
    assert desk.waits() == [(2, Wait.SENDER), (1, None)]


def test_a_sender_that_she_corrects_gets_the_orders(desk):
    desk.paste("De: Ana\nPruebo el 1 con Eva")
    desk.do(settling.set_sender, desk.tray.waiting[0].pk, 1)
    desk.play()
    assert state(desk).guesses[:2] == [None, Guess(3, 1)]
    assert desk.roster.other_names[1] == ()


def test_an_unknown_author_is_asked_about_once(desk):
    desk.inbox(
        ("Anita77", "Pruebo el 1 con Eva"), ("Anita77", "Retiro"), ("Curioso", "Retiro"), ("Zoe", "Retiro")
    )
    first, _, curious = desk.tray.waiting
    desk.do(settling.set_sender, first.pk, 0)
    desk.do(settling.ignore_author, curious.pk)
    desk.inbox(("Curioso", "Hola"), ("Anita77", "Pruebo el 2 con Eva"), first=30)
    assert desk.waits() == [(0, None)] * 3


def test_a_doubt_holds_back_its_seats_later_messages_and_nobody_elses(desk):
    desk.inbox(
        ("Ana", "Pruebo el 1 con Brunp"), ("Ana", "Pruebo el 2 con Eva"), ("Eva", "Pruebo el 1 con Ana")
    )
    assert desk.waits() == [(0, Wait.DOUBT), (0, Wait.EARLIER_MESSAGE), (3, None)]
    assert desk.play() == 1
    post, line = only_doubt(desk)
    assert "Bruno" in line.guesses[0]
    desk.do(settling.settle, post, line.key, line.guesses[0])
    assert desk.play() == 2
    assert state(desk).guesses[0] == Guess(3, 2)


def test_an_order_that_the_rules_refuse_says_why_and_holds_its_whole_message(desk):
    desk.inbox(("Ana", "Pruebo el 1 con Eva<br>Pruebo el 9 con Bruno"))
    post, line = only_doubt(desk)
    assert (line.meaning, desk.play()) == (Meaning.REFUSED, 0)
    assert "6" in line.why
    desk.do(settling.settle, post, line.key, "qué sé yo")
    assert "no veo ninguna orden" in only_doubt(desk)[1].why
    desk.do(settling.settle, post, line.key, "")
    assert desk.waits() == [(0, None)]
    desk.do(settling.settle, post, line.key, None)
    assert desk.waits() == [(0, Wait.DOUBT)]


def test_only_what_she_has_seen_is_played(desk):
    desk.type(0, "Pruebo el 1 con Eva")
    seen = desk.tray.digest
    desk.type(1, "Pruebo el 1 con Eva")
    with refused(Why.READING_CHANGED):
        playing.play_tray(desk.table, desk.master, seen, "es")
    seen = desk.tray.digest
    assert playing.play_tray(desk.table, desk.master, seen, "es") == 2
    with refused(Why.READING_CHANGED):
        playing.play_tray(desk.table, desk.master, seen, "es")


def test_undoing_a_paste_forgets_what_is_not_played(desk):
    paste = desk.inbox(("Ana", "Pruebo el 1 con Eva"), ("Eva", "Pruebo el 1 con Brunp"))
    desk.play()
    desk.do(pasting.undo, paste.pk)
    assert desk.waits() == []
    assert desk.inbox(("Ana", "Pruebo el 1 con Eva"), ("Eva", "Pruebo el 1 con Brunp")).repeated == 1


EVERYBODY_GUESSES = [(name, "Pruebo el 1 con Eva") for name in ("Ana", "Bruno", "Íñigo")]
EVERYBODY_GUESSES += [("Eva", "Pruebo el 1 con Ana")]


def test_the_order_that_closes_a_phase_is_played_after_all_the_rest(desk):
    desk.inbox(*EVERYBODY_GUESSES, ("Ana", "Pruebo el 6 con Bruno"))
    assert desk.tray.rehearsed.closing
    desk.play()
    assert (state(desk).round, state(desk).out, state(desk).guesses) == (2, [1], [None] * 4)


def test_no_order_closes_a_phase_while_another_message_has_a_question(desk):
    desk.inbox(*EVERYBODY_GUESSES, ("Ana", "Pruebo el 6 con Brunp"))
    assert desk.waits()[3:] == [(3, Wait.WOULD_CLOSE), (0, Wait.DOUBT)]
    desk.play()
    assert state(desk).round == 1


def test_a_message_left_over_from_a_closed_phase_is_a_question(desk):
    desk.inbox(("Ana", "Pruebo el 1 con Eva"))
    desk.close()
    assert (desk.waits(), desk.play()) == ([(0, Wait.OTHER_PHASE)], 0)
    desk.do(settling.accept, [desk.tray.waiting[0].pk])
    assert desk.play() == 1


def test_a_rewind_puts_played_messages_back_so_that_a_late_one_can_join_them(desk):
    desk.inbox(("Ana", "Pruebo el 1 con Eva"))
    desk.play()
    desk.close()
    desk.inbox(("Bruno", "Pruebo el 2 con Eva"), first=20)
    desk.do(phases.rewind, "round-1", keep_dice=True)
    assert desk.waits() == [(0, None), (1, Wait.OTHER_PHASE)]
    desk.do(settling.accept, [desk.tray.waiting[1].pk])
    desk.play()
    assert state(desk).guesses[:2] == [Guess(3, 1), Guess(3, 2)]


def test_what_a_replaced_player_sent_is_no_longer_the_seats(desk):
    desk.inbox(("Ana", "Pruebo el 1 con Eva"), ("Sol", "Pruebo el 2 con Eva"))
    desk.do(players.replace, 0, "@Sol")
    desk.inbox(("Ana", "Retiro"), first=20)
    assert desk.waits() == [(0, Wait.SENDER), (0, Wait.EARLIER_MESSAGE), (None, Wait.SENDER)]


def test_forum_players_and_those_on_the_site_share_a_phase(desk):
    guess(desk, desk.roster.players[1].person, 0)
    desk.type(0, "Pruebo el 2 con Bruno")
    desk.play()
    assert state(desk).guesses[:2] == [Guess(1, 2), Guess(0, 1)]


def test_a_page_that_is_too_big_or_not_a_thread_is_refused_and_so_is_one_page_too_many(desk, monkeypatch):
    with refused(ForumWhy.PAGE_TOO_BIG):
        desk.paste("x" * (MOST_PAGE_BYTES + 1))
    with refused(ForumWhy.PAGE_NOT_RECOGNISED):
        desk.paste("Recetas de cocina", "<p>Recetas de cocina</p>", in_thread=True)
    monkeypatch.setattr("astrolabio.forum.threads.joining.MOST_PAGES", 1)
    desk.thread(("Ana", "Hola"))
    with refused(ForumWhy.TOO_MANY_PAGES):
        desk.thread(("Ana", "Adiós"), first=20)


def test_text_is_read_while_the_table_is_not_locked(desk, monkeypatch):
    outside, depths = len(connection.atomic_blocks), []

    def in_this_process(job, *arguments):
        depths.append(len(connection.atomic_blocks))
        return job(*arguments)

    for module in ("pasting", "tray"):
        monkeypatch.setattr(f"astrolabio.tables.desk.incoming.{module}.apart", in_this_process)
    desk.inbox(("Ana", "Pruebo el 1 con Eva"))
    assert desk.play() == 1
    assert depths == [outside] * 3


def test_a_reader_that_fails_spoils_one_message_only(desk, monkeypatch):
    understand = VaultOrders.understand
    monkeypatch.setattr(
        VaultOrders, "understand", lambda *given: {}[0] if "boom" in given[1] else understand(*given)
    )
    monkeypatch.setattr(
        "astrolabio.tables.desk.incoming.tray.apart", lambda _, *given: rehearsal.rehearse(*given)
    )
    desk.type(0, "boom")
    desk.type(1, "Pruebo el 1 con Eva")
    assert desk.waits() == [(0, Wait.DOUBT), (1, None)]
