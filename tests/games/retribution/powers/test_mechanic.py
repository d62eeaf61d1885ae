from astrolabio.games.retribution.moves import Craft
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.helpers import MECHANIC, Voyage


def test_he_starts_with_a_tool_and_crafts_one_for_three_pieces():
    v = Voyage()
    v[MECHANIC].pieces = 3
    assert v.refusal(MECHANIC, Craft(Item.MEDKIT)) == Why.TOO_FEW_PIECES
    v.play(MECHANIC, Craft(Item.TOOL))
    assert (v[MECHANIC].items, v[MECHANIC].pieces) == ((Item.TOOL, Item.TOOL), 0)
