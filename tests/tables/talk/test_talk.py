import re

import pytest

from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.play import attendance
from astrolabio.tables.talk import notebook, posting, transcript
from astrolabio.tables.talk.transcript import PAGE_SIZE, Filter
from tests.tables.helpers import fresh, guess, guests, refused, say, state, vault_table, visit
from tests.toy.game import Guess
from tests.web.helpers import client_of


def read(table, person, channel="thread", wanted=None, first=None):
    reader = visit(table, person)
    tabs = [tab for tab in transcript.tabs(reader) if tab.channel == channel]
    return [
        m.text
        for tab in tabs
        for m in transcript.excerpt(reader, tab, wanted or Filter(), first).messages
        if not m.happening
    ]


def test_anybody_writes_before_and_after_but_only_the_living_during_play(trio):
    ana, bea, cruz = trio
    (spectator,) = guests("Dani")
    say(waiting := open_table(ana, "vaults", 2), spectator, "antes")
    assert read(waiting, None) == ["antes"]
    table = vault_table(trio)
    attendance.resign(table.pk, cruz)
    for person in (spectator, cruz, None):
        with refused("cannot_write_here"):
            say(table, person, "durante")
    attendance.resign(table.pk, bea)
    say(table, spectator, "después")
    assert read(table, cruz)[-1] == "después"


def test_who_may_read_a_message_is_fixed_when_it_is_sent(site_db):
    players = guests(*"ABCD")
    table = vault_table(players)
    attendance.resign(table.pk, players[0])
    say(table, players[0], "a solas", "cracked")
    attendance.resign(table.pk, players[1])
    say(table, players[0], "bienvenida", "cracked")
    assert [read(table, reader, "cracked") for reader in (*players[:3], None)] == [
        ["a solas", "bienvenida"],
        ["bienvenida"],
        [],
        [],
    ]
    with refused("cannot_write_here"):
        say(table, players[2], "hola", "cracked")


def test_a_post_and_its_move_are_stored_together_or_not_at_all(trio):
    table = vault_table(trio)
    with refused("no_such_vault"):
        say(table, trio[0], "a mí", move=Guess(0, 1))
    assert read(table, None) == []
    for _ in range(2):
        posting.post(table.pk, trio[0], "thread", "a Bea", "double click", move=Guess(1, 1))
    assert (read(table, None), state(table).guesses[0]) == (["a Bea"], Guess(1, 1))


@pytest.mark.parametrize(("text", "code"), [(" \n", "empty_post"), ("a" * 10_001, "too_long")])
def test_an_empty_or_endless_post_is_refused(trio, text, code):
    with refused(code):
        say(vault_table(trio), trio[0], text)


def test_search_ignores_accents_and_filters_by_author_and_phase(trio):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    say(table, ana, "El Capitán miente")
    guess(table, ana, 1)
    guess(table, bea, 0)
    say(table, bea, "capitan, no")
    say(table, ana, "otra cosa")
    assert read(table, None, wanted=Filter("CAPITAN")) == ["El Capitán miente", "capitan, no"]
    assert read(table, None, wanted=Filter(seat=0, phase="round-2")) == ["otra cosa"]


def test_search_finds_the_referees_announcements_by_their_words(trio):
    table = vault_table(trio[:2])
    say(table, trio[0], "mal PRESAGIO")
    say(table, trio[0], "otra cosa")
    guess(table, trio[0], 1)
    guess(table, trio[1], 0)
    page = client_of(None).get(f"/tables/{table.pk}/?find=presagio").text
    assert re.findall(r'id="post-(\d)"', page) == ["2", "4"]


def test_a_hidden_post_keeps_its_place_and_cannot_be_found(trio):
    ana, bea, _ = trio
    table = vault_table(trio)
    say(table, bea, "insulto")
    with refused("host_only"):
        posting.set_hidden(table.pk, bea, 2, True)
    posting.set_hidden(table.pk, ana, 2, True)
    assert (fresh(table).post_count, read(table, None, wanted=Filter("insulto"))) == (2, [])


def test_a_long_thread_opens_at_its_end_and_pages_back(trio):
    table = vault_table(trio)
    for number in range(1, PAGE_SIZE + 6):
        say(table, trio[0], str(number))
    assert read(table, None) == [str(number) for number in range(6, PAGE_SIZE + 6)]
    assert read(table, None, first=-3)[0] == "1"


def test_unread_counts_fall_as_a_seat_reads_and_never_rise_again(trio):
    table = vault_table(trio)
    for text in "abc":
        say(table, trio[0], text)
    for count in (3, 2):
        notebook.mark_read(fresh(table), visit(table, trio[1]).seat, "thread", count)
    assert [transcript.tabs(visit(table, person))[0].unread for person in trio] == [0, 1, 3]


def test_secret_moves_messages_and_notes_leave_another_seats_pulse_alone(trio):
    ana, bea, cruz = trio
    table = vault_table(trio)
    before = [visit(table, person).pulse() for person in (bea, None, cruz)]
    guess(table, ana, 1)
    say(table, ana, "@Bea no lee esto", "side:0")
    notebook.save_note(visit(table, ana).seat, "plan", "x")
    after = [visit(table, person).pulse() for person in (bea, None, cruz)]
    assert [one == other for one, other in zip(before, after, strict=True)] == [True, True, False]
