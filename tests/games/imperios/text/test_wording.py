"""Events as their readers get them."""

import pytest

from astrolabio.engine import Onlooker
from astrolabio.games.imperios.events import GameEnded, LeaderRolled
from astrolabio.games.imperios.moves import Explore, OfferTrade
from astrolabio.games.imperios.rules.galaxy import intelligence
from astrolabio.games.imperios.terms import NATIVES, Advance, Attribute, Did, Effect, Goods
from tests.games.imperios.helpers import (
    ARRECIFE,
    GAME,
    NIDO,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    galaxy,
    next_turn,
    play,
    resolve,
)


def words(state, viewer, event, language="es"):
    return GAME.narrate(event, GAME.voice(language, GAME.view(state, viewer)))


@pytest.mark.parametrize(
    ("offer", "said"),
    [
        (
            OfferTrade(URSA, Goods(planets=(ARRECIFE,)), Goods(planets=(TROSKUM,))),
            "Trikk-tar ofrece a Ursinoides Arrecife (planeta en 4·2) a cambio de un planeta en 7·2.",
        ),
        (OfferTrade(URSA, Goods(1)), "Trikk-tar ofrece a Ursinoides 1$, como regalo."),
        (OfferTrade(URSA, asks=Goods(2)), "Trikk-tar pide a Ursinoides 2$, sin dar nada a cambio."),
    ],
)
def test_both_sides_read_the_same_words_for_a_deal(offer, said):
    state = galaxy(known=False, contact=True)
    intelligence.sight(state, TRIKK, TROSKUM)
    (event,) = play(state, TRIKK, offer).told(URSA)
    assert words(state, TRIKK, event) == words(state, URSA, event) == said


def test_whoever_reads_anothers_news_is_told_whose_it_is(state):
    (event,) = next_turn(galaxy(), leaders=-4).told(URSA, LeaderRolled)
    assert words(state, URSA, event).startswith("Tu Amado Líder muere")
    for reader in (TRIKK, Onlooker.MASTER):
        assert words(state, reader, event).startswith("Para Ursinoides: Tu Amado Líder muere")


@pytest.mark.parametrize("name", ["", "Rayos"])
def test_different_advances_have_different_names(state, name):
    state.empires[TRIKK].advances = [Advance(f"3-{n}", (Attribute.FLOTA,), 3, name) for n in range(8)]
    voice = GAME.voice("es", GAME.view(state, TRIKK))
    assert len({voice.name("advance", each) for each in state.empires[TRIKK].advances}) == 8


def test_exploring_tells_of_natives_and_of_what_traits_do(state):
    state.planets[YERMO].population, state.planets[YERMO].traits = {NATIVES: 3}, ("crystals",)
    said = words(state, TRIKK, resolve(state, [Explore(NIDO, YERMO)]).actions(TRIKK)[0], "en")
    assert "an independent people lives there" in said
    assert "Population 3 of 5" in said
    assert "Crystal veins: +2$ in every Economy phase" in said


def test_a_tie_is_called_a_tie(state):
    state.turn_limit, state.empires[URSA].leader_age = 3, 3
    (ended,) = resolve(state).told(TRIKK, GameEnded)
    assert "a tie at 13 Importancia, so Trikk-tar and Ursinoides share the win" in words(
        state, TRIKK, ended, "en"
    )


@pytest.mark.parametrize(
    ("effect", "said"), [(Effect(Did.EARNED, 1), "Entra 1$."), (Effect(Did.EARNED, 2), "Entran 2$.")]
)
def test_spanish_verbs_agree_with_their_amounts(state, effect, said):
    assert GAME.voice("es", GAME.view(state, TRIKK)).name("effect", effect) == said
