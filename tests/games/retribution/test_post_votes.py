import pytest

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import OrderKind, Vote, Withdraw
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.screen.post_votes import vote_in

NAMES = ["Ana", "Anabel", "Ana María", "Íñigo", "Jose", "José", "_x_", "R2.D2"]


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("Voto: Ana", 0),
        ("VOTO:ANABEL", 1),
        ("voto: ana  maría.", 2),
        ("**Voto: @Ana**", 0),
        ("**Voto:** Anabel", 1),
        ("**Voto**: _Ana_", 0),
        ("[B][color=red]Voto: Ana[/color][/B]", 0),
        ("Voto: Anabel\n[quote=Jose]\n[quote]Hola[/quote]\nVoto: Ana\n[/quote]", 1),
        ("/vote inigo", 3),
        ("Vote: Jose", 4),
        ("Voto: JOSÉ", 5),
        ("Voto: _x_", 6),
        ("Voto: R2.D2", 7),
        ("Voto: Ana, por pesada", 0),
        ("Voto a Ana", 0),
        ("**Voto a Ana María**", 2),
        ("I vote for Anabel!", 1),
        ("Hola a todos.\n\nVoto: Anabel\r\nUn saludo", 1),
        ("Voto: Ana\nMejor no.\nVoto: Anabel", 1),
    ],
)
def test_a_line_votes_for_the_whole_name_in_any_case(text, seat):
    assert vote_in(text, NAMES) == Vote(seat)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Ayer dije voto: Ana",
        "Voto a Ana si no habla",
        "Voto a favor",
        "Votos: 3",
        "[quote]\nVoto: Ana\n[/quote]",
        "El desvoto de Ana",
        "Voto",
    ],
)
def test_talk_about_votes_is_no_vote(text):
    assert vote_in(text, NAMES) is None


@pytest.mark.parametrize("text", ["Desvoto", "**desvoto.**", "/unvote", "Voto: Ana\nRetiro mi voto"])
def test_a_line_withdraws_the_vote(text):
    assert vote_in(text, NAMES) == Withdraw(OrderKind.VOTE)


@pytest.mark.parametrize("text", ["Voto: An", "Voto: Anacleto", "Voto:", "/voto Jóse"])
def test_a_vote_for_nobody_in_particular_stops_the_post(text):
    with pytest.raises(Refusal) as refusal:
        vote_in(text, NAMES)
    assert refusal.value.code == Why.NO_SUCH_NAME
