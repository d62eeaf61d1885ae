from astrolabio.engine import Onlooker
from astrolabio.games.imperios.moves import Commerce, Invade
from astrolabio.widgets.recap import recap_of
from tests.games.imperios.helpers import ARRECIFE, GAME, NIDO, TRIKK, TROSKUM, galaxy, resolve


def test_a_faction_scores_the_importancia_of_its_empires_together():
    state = galaxy(third=True)
    for empire, faction, importance in zip(state.empires, (0, 1, 1), (14, 11, 7), strict=True):
        empire.faction, empire.importance = faction, [1, importance]
    scores = recap_of(GAME).scores(GAME.view(state, Onlooker.MASTER), GAME.voice("en"))
    assert [(s.label, s.seats, s.value) for s in scores] == [
        ("Faction 1", (0,), 14),
        ("Faction 2", (1, 2), 18),
    ]


def test_a_conquest_explains_a_turn_and_a_days_trading_does_not(state):
    conquest, trading = resolve(state, [(Invade(ARRECIFE, TROSKUM, 2), 4), (Commerce(NIDO), 1)]).actions(
        TRIKK
    )
    assert recap_of(GAME).most_telling([trading, conquest]) == [1]
