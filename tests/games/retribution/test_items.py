import pytest

from astrolabio.games.retribution.events import (
    EngineRepaired,
    Gave,
    GiftReturned,
    RoleSeen,
    SideSeen,
    VoteChanged,
)
from astrolabio.games.retribution.moves import (
    Aim,
    Craft,
    Discard,
    GiveCard,
    GiveItem,
    GivePieces,
    Kill,
    Shoot,
    Use,
)
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item, Power
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    CAPTAIN,
    DESTROYER,
    LUCKY,
    MECHANIC,
    MEDIC,
    PROTECTOR,
    ROLE_SEER,
    SEER,
    SOLDIER,
    TECHNOPHOBE,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)


def with_pieces(v, seat, pieces):
    v[seat].pieces = pieces
    return v


@pytest.mark.parametrize(
    ("item", "price"),
    [
        (Item.ROLE_SCANNER, 3),
        (Item.SHIELD, 4),
        (Item.MEDKIT, 6),
        (Item.TOOL, 4),
        (Item.BLASTER, 5),
        (Item.SIDE_SCANNER, 7),
        (Item.BOMB, 20),
    ],
)
def test_each_item_has_its_price(item, price):
    v = with_pieces(Voyage(), TECHNOPHOBE, price - 1)
    assert v.refusal(TECHNOPHOBE, Craft(item)) == Why.TOO_FEW_PIECES
    with_pieces(v, TECHNOPHOBE, price).play(TECHNOPHOBE, Craft(item))
    assert (v[TECHNOPHOBE].items, v[TECHNOPHOBE].pieces) == ((item,), 0)


@pytest.mark.parametrize("seat", [LUCKY, TRAITOR])
def test_only_aliens_build_the_bomb(seat):
    assert with_pieces(Voyage(), seat, 20).refusal(seat, Craft(Item.BOMB)) == Why.ALIENS_ONLY


def test_one_item_is_crafted_in_a_day_and_its_night_and_night_zero_counts_by_itself():
    v, tool = with_pieces(Voyage(), LUCKY, 30), Craft(Item.TOOL)
    assert v.play(LUCKY, tool, Discard(Item.TOOL)).refusal(LUCKY, tool) == Why.ALREADY_CRAFTED
    assert v.dawn().play(LUCKY, tool).dusk().refusal(LUCKY, tool) == Why.ALREADY_CRAFTED
    assert v.dawn().play(LUCKY, tool)[LUCKY].items == (Item.TOOL, Item.TOOL)


def test_two_items_fill_the_hands_and_a_card_takes_no_room():
    v = with_pieces(Voyage(), SEER, 30).play(SEER, Craft(Item.TOOL)).dawn()
    assert v.refusal(SEER, Craft(Item.TOOL)) == Why.HANDS_FULL
    assert v.play(CAPTAIN, GiveCard(SEER))[SEER].cards == 2


def test_a_scanner_answers_at_once_and_is_used_up():
    v = (
        Voyage()
        .play(SEER, Use(Item.SIDE_SCANNER, DESTROYER))
        .play(ROLE_SEER, Use(Item.ROLE_SCANNER, TRAITOR))
    )
    assert v.told(SEER, SideSeen) == [SideSeen(SEER, DESTROYER, alien=True)]
    assert v.told(ROLE_SEER, RoleSeen) == [RoleSeen(ROLE_SEER, TRAITOR, Power.TRAITOR)]
    assert v.refusal(SEER, Use(Item.SIDE_SCANNER, LUCKY)) == Why.NOT_HELD


@pytest.mark.parametrize("target", [None, -1, 20])
def test_a_scanner_needs_a_living_target(target):
    assert Voyage().refusal(SEER, Use(Item.SIDE_SCANNER, target)) == Why.NOT_LIVING


def test_a_shield_used_by_day_covers_that_night_and_no_more():
    v = day_two().play(PROTECTOR, Use(Item.SHIELD)).dusk().play(DESTROYER, Kill(PROTECTOR)).dawn()
    assert v.dead == []
    assert v.play(SOLDIER, Aim(0, PROTECTOR)).dusk(SOLDIER).dead == [SOLDIER, PROTECTOR]


def test_a_shield_used_at_night_covers_the_next_day_and_no_more():
    v = night_one().play(PROTECTOR, Use(Item.SHIELD)).play(ASSASSIN, Shoot(PROTECTOR)).dawn()
    assert v.play(SOLDIER, Aim(0, PROTECTOR)).dusk(SOLDIER).dead == [SOLDIER]
    assert v.play(DESTROYER, Kill(PROTECTOR)).dawn().dead == [SOLDIER, PROTECTOR]


def test_a_shield_does_not_stop_a_lynching():
    assert day_two().play(PROTECTOR, Use(Item.SHIELD)).dusk(PROTECTOR).dead == [PROTECTOR]


def test_a_medkit_restores_anybodys_original_vote_and_tells_its_user_nothing():
    v = day_two(stores=[MEDIC])
    v[CAPTAIN].vote = 3
    assert v.play(MEDIC, Use(Item.MEDKIT, CAPTAIN))[CAPTAIN].vote == 24
    assert [seat for seat in ALL if v.told(seat, VoteChanged)] == [CAPTAIN]


def test_a_tool_repairs_a_broken_engine_by_day_from_the_engine_room():
    tool = Use(Item.TOOL)
    assert day_two(locked=()).refusal(MECHANIC, tool) == Why.NOT_IN_ROOM
    assert day_two(locked=(), engines=[MECHANIC]).dusk().refusal(MECHANIC, tool) == Why.DAY_ONLY
    v = day_two(locked=(), engines=[MECHANIC]).play(MECHANIC, tool)
    assert (v[MECHANIC].items, v.announced(EngineRepaired)) == ((), [EngineRepaired(3)])
    v.board.engines, v[MECHANIC].items = 5, (Item.TOOL,)
    assert v.refusal(MECHANIC, tool) == Why.ENGINES_WHOLE


def test_a_blaster_cannot_be_fired_at_will():
    assert Voyage().refusal(ASSASSIN, Use(Item.BLASTER, LUCKY)) == Why.BLASTER_IS_NOT_USED


def test_gifts_go_at_once_and_without_limit_to_those_in_the_room():
    v = with_pieces(day_two(hangar=[SEER, LUCKY]), SEER, 5)
    v.play(
        SEER, GivePieces(LUCKY, 2), GivePieces(LUCKY, 3), GiveItem(LUCKY, Item.SIDE_SCANNER), GiveCard(LUCKY)
    )
    assert (v[LUCKY].pieces, v[LUCKY].items, v[LUCKY].cards) == (5, (Item.SIDE_SCANNER,), 1)
    assert (v[SEER].pieces, v[SEER].items, v[SEER].cards) == (0, (), 0)
    assert v.refusal(LUCKY, GivePieces(CAPTAIN, 1)) == Why.OUT_OF_REACH
    assert [seat for seat in ALL if v.told(seat, Gave)] == [SEER, LUCKY]


@pytest.mark.parametrize(
    ("pieces", "why"), [(0, Why.BAD_AMOUNT), (-3, Why.BAD_AMOUNT), (6, Why.TOO_FEW_PIECES)]
)
def test_a_gift_of_pieces_is_some_of_those_held(pieces, why):
    assert with_pieces(day_two(), SEER, 5).refusal(SEER, GivePieces(LUCKY, pieces)) == why


def test_aliens_give_to_each_other_from_anywhere_even_on_night_zero():
    v = Voyage()
    assert (
        v.refusal(SEER, GiveCard(LUCKY))
        == v.refusal(ASSASSIN, GiveItem(LUCKY, Item.MEDKIT))
        == Why.OUT_OF_REACH
    )
    assert v.play(ASSASSIN, GiveItem(TECHNOPHOBE, Item.MEDKIT))[TECHNOPHOBE].items == (Item.MEDKIT,)


def test_a_gift_to_full_hands_comes_back_and_both_are_told():
    v = day_two().play(SEER, GiveItem(ASSASSIN, Item.SIDE_SCANNER))
    assert v[SEER].items == (Item.SIDE_SCANNER,)
    assert [seat for seat in ALL if v.told(seat, GiftReturned)] == [SEER, ASSASSIN]
