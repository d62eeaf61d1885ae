"""What rivals can work out about hidden cards, and that a redeal agrees with it."""

from astrolabio.engine import Dice
from astrolabio.games.spacefactions.moves import EndTurn, GiveCard
from tests.games.spacefactions.helpers import CARDS, GAME, battle, board, flank, fly, jump, launch, play, seen


def dealt_to(match, seat, number, guesser):
    """Every card that redeals put on this ship."""
    states = (GAME.redeal(match.state, guesser, Dice(seed)) for seed in range(80))
    return {state.factions[seat].ships[number - 1].card for state in states}


def test_a_hidden_card_could_be_any_and_no_two_ships_are_dealt_the_same():
    match = battle("J10:asalto", "C8:mina C10:ancla C12:escudo")
    assert dealt_to(match, 1, 1, guesser=0) == set(CARDS)
    assert dealt_to(match, 0, 1, guesser=0) == {"asalto"}
    for seed in range(20):
        assert len({ship.card for ship in GAME.redeal(match.state, 0, Dice(seed)).factions[1].ships[:3]}) == 3


def test_a_lost_ships_card_cannot_be_on_those_that_flew_with_it_but_can_be_on_the_next():
    match = battle("J10", "J11:ancla C8:mina")
    play(match, jump(1, "J11", "J12"), EndTurn(), launch(1, "J16"), GiveCard("escudo"))
    assert dealt_to(match, 1, 2, guesser=0) == set(CARDS) - {"ancla"}
    assert dealt_to(match, 1, 1, guesser=0) == set(CARDS)


def test_a_failed_flank_tells_what_the_ships_in_it_are_not():
    match = play(battle("J7:asalto", "K8:escudo I10:ancla"), flank(1, "J8>K8 J9 J10>I10"))
    assert dealt_to(match, 1, 1, guesser=0) == set(CARDS) - {"ancla", "mina"}
    assert dealt_to(match, 0, 1, guesser=1) == set(CARDS) - {"perforador"}


def test_a_boarder_that_sank_nothing_is_no_asalto():
    match = play(battle("J16:mina", "C8 C12"), board(1, "J17"))
    assert dealt_to(match, 0, 1, guesser=1) == set(CARDS) - {"asalto"}


def test_the_master_sees_every_card_and_everybody_does_at_the_end():
    match = battle("G5:mina", "G15", round=60)
    assert [seen(match, 0, 1, viewer).card for viewer in (0, 1, "master")] == ["mina", None, "mina"]
    play(match, fly(1, "H5"), EndTurn(), fly(1, "H15"), EndTurn())
    assert seen(match, 0, 1, 1).card == "mina"
