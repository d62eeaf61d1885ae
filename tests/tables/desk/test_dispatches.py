"""What is due on the forum, and what stays ticked."""

import pytest

from astrolabio.forum.document import Document, Paragraph
from astrolabio.forum.markup.writers import Format
from astrolabio.tables.console import corrections, phases
from astrolabio.tables.desk import opening, players
from astrolabio.tables.desk.opening import ForumStyle
from astrolabio.tables.desk.outgoing import dispatches
from astrolabio.tables.desk.refusals import Why
from astrolabio.widgets.exports import Exports, PrivateMessage
from tests.tables.desk.helpers import CREW, AtDesk
from tests.tables.helpers import refused, state


@pytest.fixture
def desk(site_db):
    """The first messages have been sent, and every digit is 6."""
    desk = AtDesk()
    for seat in range(4):
        desk.do(corrections.correct, {"type": "set_digit", "seat": seat, "digit": 6})
    desk.send_all()
    return desk


def recipients(desk):
    return [names for names, _ in desk.due()]


def tick(desk, dispatch, part=None, **more):
    dispatches.tick(desk.table, desk.master, [dispatch.key], part, **more)


def test_at_the_start_each_forum_player_is_due_their_own_secret_and_a_bot_nothing(site_db):
    desk = AtDesk(names=CREW[:3], bots=1)
    assert recipients(desk) == [[], ["Ana"], ["Bruno"], ["Íñigo"]]
    for (_, text), digit in zip(desk.due()[1:], state(desk).digits, strict=False):
        assert text.splitlines()[-1].endswith(f"{digit}.")


def test_news_gathers_in_one_message_until_it_is_copied_and_then_starts_another(desk):
    for digit in (1, 2):
        desk.type(0, f"Pruebo el {digit} con Eva")
        desk.play()
    ((_, text),) = desk.due()
    assert "Pruebas el 1" in text
    assert "Pruebas el 2" in text
    desk.send_all()
    desk.type(0, "Pruebo el 3 con Eva")
    desk.play()
    ((_, text),) = desk.due()
    assert "Pruebas el 3" in text
    assert "Pruebas el 2" not in text


def test_a_tick_never_lands_on_news_that_she_has_not_seen(desk):
    desk.type(0, "Pruebo el 1 con Eva")
    desk.play()
    seen = next(one for one in desk.dispatches() if not one.sent)
    desk.type(0, "Pruebo el 2 con Eva")
    desk.play()
    with refused(Why.DISPATCH_CHANGED):
        tick(desk, seen)
    assert "Pruebas el 2" in desk.due()[0][1]


def test_the_public_post_holds_nothing_private(desk):
    desk.type(0, "Pruebo el 6 con Eva")
    desk.play()
    desk.close()
    (nobody, post), (names, _) = desk.due()
    assert (nobody, names) == ([], ["Ana"])
    assert "Eva" in post
    assert "Pruebas" not in post


def test_equal_messages_are_one_and_copying_it_keeps_its_recipients_other_messages(site_db, monkeypatch):
    def two_messages(exports, page, unsent):
        shared = Document("Bando", [Paragraph(f"Sois el {page.seat % 2}")])
        return [PrivateMessage(shared), PrivateMessage(Document("Tuyo", [Paragraph(str(page.seat))]))]

    monkeypatch.setattr(Exports, "private_messages", two_messages)
    desk = AtDesk()
    assert recipients(desk)[1:] == [
        ["Ana", "Íñigo"],
        ["Ana"],
        ["Bruno", "Eva"],
        ["Bruno"],
        ["Íñigo"],
        ["Eva"],
    ]
    before = desk.dispatches()
    for _ in range(2):
        tick(desk, before[2])
    assert [(one.key, one.sent) for one in desk.dispatches()] == [
        (one.key, one is before[2]) for one in before
    ]


def test_a_long_message_is_sent_once_all_its_parts_are_copied_and_can_be_unticked(desk):
    desk.do(opening.restyle, ForumStyle("es", Format.BBCODE, 300))
    desk.type(0, "Pruebo el 1 con Eva\n" * 12)
    desk.play()
    due = next(one for one in desk.dispatches() if not one.sent)
    first, *others = range(len(dispatches.parts_of(due, desk.roster.desk)))
    for part in others:
        tick(desk, due, part)
    assert others
    assert recipients(desk) == [["Ana"]]
    tick(desk, due, first)
    assert recipients(desk) == []
    tick(desk, due, copied=False)
    assert recipients(desk) == [["Ana"]]


def test_a_replacement_is_due_all_that_the_seat_knows_and_the_last_player_nothing(desk):
    desk.type(0, "Pruebo el 1 con Eva")
    desk.play()
    desk.do(players.replace, 0, "Sol")
    ((names, text),) = desk.due()
    assert names == ["Sol"]
    assert text.count("\n- ") == 2


def test_nothing_is_due_to_somebody_who_plays_on_the_site(site_db):
    desk = AtDesk()
    desk.do(players.describe, desk.roster.players[1].pk, ["Bruno"], on_site=True)
    assert recipients(desk) == [[], ["Ana"], ["Íñigo"], ["Eva"]]


def test_a_rewind_after_copying_is_announced_and_what_stands_is_told_again(desk):
    desk.type(0, "Pruebo el 6 con Eva")
    desk.play()
    desk.close()
    desk.send_all()
    desk.do(phases.rewind, "round-1", keep_dice=True)
    ((nobody, notice),) = desk.due()
    assert nobody == []
    assert "sin efecto" in notice
    assert desk.table.dispatches.filter(undone=True).count() == 2
    desk.play()
    assert "Pruebas el 6" in desk.due()[1][1]


def test_a_rewind_before_anything_was_copied_needs_no_notice(desk):
    desk.type(0, "Pruebo el 6 con Eva")
    desk.play()
    desk.close()
    desk.do(phases.rewind, "round-1", keep_dice=True)
    assert desk.due() == []


def test_the_thread_is_given_the_seeds_hash_at_the_start_and_the_seed_only_at_the_end(site_db):
    desk, posts = AtDesk(options={"rounds": 2}), []
    for _ in range(3):
        posts.append(desk.due()[0][1])
        desk.send_all()
        if desk.table.playing:
            desk.close()
    assert [desk.table.seed_hash in post for post in posts] == [True, False, False]
    assert [desk.table.seed in post for post in posts] == [False, False, True]
