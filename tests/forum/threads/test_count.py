from astrolabio.forum.reading.votes import Unvote, Vote
from astrolabio.forum.threads.count import Players, count_votes
from astrolabio.forum.threads.joining import joined
from astrolabio.forum.threads.reader import read_page

PLAYERS = Players(["Ana", "Bruno", "Eva"], [(), ("Bru",), ()])


def thread(*pages):
    return joined([read_page(page.replace("⏎", "\n"), "page") for page in pages])


def test_each_players_last_word_stands():
    posts = thread(
        "De: Ana⏎Voto: Eva⏎De: bru⏎Voto: Ana⏎From: Eva⏎Vote: Ana⏎De: Ana⏎Voto a Bru⏎De: Eva⏎Desvoto"
    )
    assert count_votes(posts, PLAYERS).votes == {1: 0, 0: 1}


def test_a_doubt_leaves_the_vote_as_it_was_until_it_is_settled():
    posts = thread("De: Ana⏎Voto: Eva⏎De: Ana⏎Voto: Brunp")
    count = count_votes(posts, PLAYERS)
    assert count.votes == {0: 2}
    assert [(one.place, one.voter, one.reading.candidates) for one in count.uncounted] == [(1, 0, (1,))]
    settled = [count_votes(posts, PLAYERS, {1: answer}).votes for answer in (Vote(1), Unvote(), None)]
    assert settled == [{0: 1}, {}, {0: 2}]


def test_the_vote_of_somebody_who_is_not_playing_is_pointed_out():
    count = count_votes(thread("De: Zoe⏎Hola⏎Voto: Eva"), PLAYERS)
    assert (count.votes, [one.reading.line for one in count.uncounted]) == ({}, ["Voto: Eva"])
