import pytest

from astrolabio.games.retribution.moves import Dismantle
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.helpers import DISMANTLER, Voyage


@pytest.mark.parametrize(
    ("item", "pieces"), [(Item.BLASTER, 4), (Item.MEDKIT, 5), (Item.SIDE_SCANNER, 6), (Item.BOMB, 19)]
)
def test_an_item_gives_one_piece_less_than_it_costs(item, pieces):
    v = Voyage()
    v[DISMANTLER].items = (item,)
    v.play(DISMANTLER, Dismantle(item))
    assert (v[DISMANTLER].items, v[DISMANTLER].pieces) == ((), pieces)
    assert v.refusal(DISMANTLER, Dismantle(item)) == Why.NOT_HELD


def test_two_are_free_and_then_each_costs_a_quarter():
    v, votes = Voyage(), []
    for _ in range(3):
        v[DISMANTLER].items = (Item.TOOL,)
        votes.append(v.play(DISMANTLER, Dismantle(Item.TOOL))[DISMANTLER].vote)
    assert votes == [12, 12, 9]


def test_a_card_cannot_be_dismantled():
    assert Voyage().refusal(DISMANTLER, {"type": "dismantle", "item": "card"}) == "not_a_move"
