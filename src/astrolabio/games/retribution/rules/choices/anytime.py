"""What can be done by day or by night: items, gifts, corpses, standing orders and set phrases."""

from functools import lru_cache

from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.moves import (
    Adopt,
    Aim,
    AnyMove,
    Claim,
    Collect,
    Craft,
    Discard,
    Dismantle,
    Examine,
    GiveCard,
    GiveItem,
    GivePieces,
    NameHeir,
    NameSuccessor,
    OrderKind,
    Reorder,
    Use,
)
from astrolabio.games.retribution.rules import crafting, giving, items, talk
from astrolabio.games.retribution.rules.choices.menus import WITHDRAW, all_but, each, foes, passes
from astrolabio.games.retribution.rules.inventory import PRICES, has_room
from astrolabio.games.retribution.rules.roles import collector, deck, soldier, traitor
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import Assertion, Item, Role, Room

_CHEAPEST = min(PRICES.values())
_ACT_AT_ANY_TIME = frozenset(
    {Role.DISMANTLER, Role.PERSONNEL_CHIEF, Role.COLLECTOR, Role.SIDE_UNDERTAKER, Role.ROLE_UNDERTAKER}
)


def add(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    board = state.board
    others = all_but(board.living, sheet.seat)
    if sheet.pieces >= _CHEAPEST and sheet.crafted_on != board.day:
        affordable = [item for item in PRICES if crafting.price(sheet, item) <= sheet.pieces]
        found += [Craft(item) for item in affordable if passes(crafting.check, board, sheet, item)]
    if sheet.items or sheet.pieces or sheet.cards:
        _add_goods(found, state, sheet, others)
    if sheet.role in _ACT_AT_ANY_TIME and deck.CARDS[sheet.role].usable(sheet):
        _add_powers(found, state, sheet)
    if sheet.hunter and traitor.can_adopt(state, sheet):
        found += each(Adopt, board.genes)
    _add_standing_orders(found, state, sheet, others)
    if board.thread_open and talk.claims_left(board, sheet.seat):
        found += _claims(sheet.seat, sheet.role, others)


@lru_cache(maxsize=1024)
def _claims(seat: int, role: Role, others: tuple[int, ...]) -> tuple[AnyMove, ...]:
    return *each(Claim, others, (Assertion.SUSPECT,)), Claim(Assertion.ROLE, seat, role)


def _add_goods(found: list[AnyMove], state: State, sheet: Sheet, others: tuple[int, ...]) -> None:
    reach = giving.within_reach(state, sheet)
    for item in dict.fromkeys(sheet.items):
        found += _uses(state.board, sheet, item, others)
        found += each(GiveItem, reach, (), (item,))
        found.append(Discard(item))
    if sheet.pieces:
        found += each(GivePieces, reach, (), (sheet.pieces,))
    if sheet.cards:
        found += each(GiveCard, reach)


def _uses(board: Board, sheet: Sheet, item: Item, others: tuple[int, ...]) -> tuple[AnyMove, ...]:
    if item in items.SCANNERS:
        return each(Use, others, (item,))
    if item is Item.MEDKIT:
        return each(Use, board.living, (item,))
    if item is Item.BLASTER or not passes(items.check, board, sheet, item):
        return ()
    return each(Use, tuple(Room), (item, None)) if item is Item.BOMB else (Use(item),)


def _add_powers(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    if sheet.role is Role.DISMANTLER:
        found += map(Dismantle, dict.fromkeys(sheet.items))
    elif sheet.role is Role.PERSONNEL_CHIEF:
        found.append(Reorder(state.hidden.personnel[::-1], now=True))
    elif sheet.role is Role.COLLECTOR and has_room(sheet):
        for remains in collector.within_reach(state):
            found += [Collect(remains.seat, item) for item in dict.fromkeys(remains.items)]
    else:
        found += map(Examine, deck.unexamined(state.board, sheet))


def _add_standing_orders(found: list[AnyMove], state: State, sheet: Sheet, others: tuple[int, ...]) -> None:
    if guns := soldier.guns(sheet):
        for gun in guns:
            found += each(Aim, foes(state, sheet.seat), (gun,)) if sheet.aims[gun] is None else ()
        if any(target is not None for target in sheet.aims):
            found.append(WITHDRAW[OrderKind.AIMS])
    if sheet.cards:
        found += each(NameSuccessor, others) if sheet.successor is None else [WITHDRAW[OrderKind.SUCCESSOR]]
    if sheet.heir is not None:
        found.append(WITHDRAW[OrderKind.HEIR])
    elif sheet.alien:
        found += [
            NameHeir(seat) for seat in state.living_team() if seat != sheet.seat and state.sheets[seat].alien
        ]
