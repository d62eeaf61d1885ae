from astrolabio.games.retribution.moves import Craft, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.helpers import COLLECTOR, DISMANTLER, LUCKY, MEDIC, STOWAWAY, Voyage


def test_he_starts_with_a_medkit_and_crafts_one_for_three_pieces_even_if_blocked():
    v = Voyage(aliens=(LUCKY, COLLECTOR, DISMANTLER)).play(STOWAWAY, Target(MEDIC)).dawn()
    v[MEDIC].pieces = 3
    v.play(MEDIC, Craft(Item.MEDKIT))
    assert (v[MEDIC].items, v[MEDIC].pieces) == ((Item.MEDKIT, Item.MEDKIT), 0)


def test_other_items_cost_him_the_usual():
    v = Voyage(aliens=(LUCKY, COLLECTOR, DISMANTLER))
    v[MEDIC].pieces = 3
    assert v.refusal(MEDIC, Craft(Item.TOOL)) == Why.TOO_FEW_PIECES
