from astrolabio.games.retribution.events import Obstacle, PiecesGained, PowerFailed, Source
from astrolabio.games.retribution.moves import Target
from tests.games.retribution.helpers import STOWAWAY, TINKERER, Voyage


def made(v):
    return [gain.pieces for gain in v.told(TINKERER, PiecesGained) if gain.source is Source.WORKBENCH]


def test_he_makes_two_pieces_every_dawn():
    v = Voyage().dawn(hangar=[TINKERER]).dusk().dawn(hangar=[TINKERER])
    assert (made(v), v[TINKERER].pieces) == ([2, 2], 4)


def test_blocked_he_makes_none_and_notices():
    v = Voyage().play(STOWAWAY, Target(TINKERER)).dawn()
    assert made(v) == []
    assert v.told(TINKERER, PowerFailed) == [PowerFailed(TINKERER, Obstacle.BLOCKED)]
    assert made(v.dusk().dawn()) == [2]
