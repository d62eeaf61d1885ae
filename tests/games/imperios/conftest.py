import pytest

from astrolabio import Refusal
from astrolabio.engine.codec import clone
from tests.games.imperios.helpers import GAME, galaxy, play


@pytest.fixture
def state():
    return galaxy()


@pytest.fixture
def refused():
    """The code with which a move is refused, having checked that nothing changed and that it is worded."""

    def code_of(state, seat, move):
        before = clone(state)
        with pytest.raises(Refusal) as caught:
            play(state, seat, move)
        assert state == before
        for language in ("es", "en"):
            assert GAME.voice(language, GAME.view(state, seat)).explain(caught.value).endswith(".")
        return caught.value.code

    return code_of
