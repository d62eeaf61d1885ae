from astrolabio.games.retribution.moves import Aim, Collect
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.state import Remains
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.helpers import ALL, ASSASSIN, COLLECTOR, LUCKY, SEER, day_two


def test_he_alone_sees_what_is_left_and_takes_it_piece_by_piece():
    v = day_two().dusk(ASSASSIN)
    assert [seat for seat in ALL if v.match.view(seat).remains] == [COLLECTOR]
    assert v.play(COLLECTOR, Collect(ASSASSIN, Item.BLASTER))[COLLECTOR].vote == 12
    assert v.refusal(COLLECTOR, Collect(ASSASSIN, Item.BLASTER)) == Why.NOT_ON_CORPSE
    v.play(COLLECTOR, Collect(ASSASSIN, Item.MEDKIT))
    assert (v[COLLECTOR].items, v[COLLECTOR].vote) == ((Item.BLASTER, Item.MEDKIT), 9)


def test_a_blaster_that_was_fired_is_gone():
    v = day_two().play(ASSASSIN, Aim(1, LUCKY)).dusk(ASSASSIN)
    assert v.match.view(COLLECTOR).remains == (Remains(ASSASSIN, (Item.MEDKIT,)),)


def test_he_needs_a_free_hand_and_a_fresh_corpse():
    v = day_two().dusk(SEER)
    v[COLLECTOR].items = (Item.TOOL, Item.TOOL)
    assert v.refusal(COLLECTOR, Collect(SEER, Item.SIDE_SCANNER)) == Why.HANDS_FULL
    assert v.dawn().refusal(COLLECTOR, Collect(SEER, Item.SIDE_SCANNER)) == Why.NO_FRESH_CORPSE


def test_the_dead_do_not_see_their_corpse_robbed():
    v = day_two().dusk(SEER)
    before = v.match.view(SEER)
    assert v.play(COLLECTOR, Collect(SEER, Item.SIDE_SCANNER)).match.view(SEER) == before
