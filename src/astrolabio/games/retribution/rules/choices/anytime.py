"""What can be done by day or by night: items, gifts, corpses, standing orders and set phrases."""

from functools import cache, lru_cache
from itertools import repeat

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
from astrolabio.games.retribution.rules.choices.menus import WITHDRAW, each, each_other, foes, passes
from astrolabio.games.retribution.rules.inventory import PRICES, has_room
from astrolabio.games.retribution.rules.roles import (
    collector,
    deck,
    dismantler,
    personnel_chief,
    soldier,
    traitor,
)
from astrolabio.games.retribution.sheet import NO_AIMS, Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import Assertion, Gene, Item, Role, Room

_CHEAPEST, _DEAREST = min(PRICES.values()), max(PRICES.values())
_ACT_AT_ANY_TIME = frozenset(
    {Role.DISMANTLER, Role.PERSONNEL_CHIEF, Role.COLLECTOR, Role.SIDE_UNDERTAKER, Role.ROLE_UNDERTAKER}
)


def add(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    board = state.board
    if sheet.pieces >= _CHEAPEST and sheet.crafted_on != board.day and has_room(sheet):
        found += _crafts(sheet.role, sheet.strain, sheet.items, min(sheet.pieces, _DEAREST))
    if sheet.items or sheet.pieces or sheet.cards:
        _add_goods(found, state, sheet)
    if sheet.role in _ACT_AT_ANY_TIME and deck.CARDS[sheet.role].usable(sheet):
        _add_powers(found, state, sheet)
    if sheet.hunter and traitor.can_adopt(state, sheet):
        found += each(Adopt, board.genes)
    if sheet.cards or sheet.strain or soldier.BLASTER in sheet.items or sheet.role is soldier.CARD.role:
        _add_standing_orders(found, state, sheet)
    if board.thread_open and talk.claims_left(board, sheet.seat):
        found += _claims(board.living, sheet.seat, sheet.role)


@cache
def _crafts(role: Role, strain: Gene | None, held: tuple[Item, ...], pieces: int) -> tuple[AnyMove, ...]:
    maker = Sheet(seat=0, role=role, dealt=role, strain=strain, items=held, pieces=pieces)
    return tuple(Craft(item) for item in PRICES if passes(crafting.check_means, maker, item))


@lru_cache(maxsize=1024)
def _claims(living: tuple[int, ...], seat: int, role: Role) -> tuple[AnyMove, ...]:
    return *each_other(Claim, living, seat, Assertion.SUSPECT), Claim(Assertion.ROLE, seat, role)


def _add_goods(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    reach = giving.within_reach(state, sheet)
    for item in dict.fromkeys(sheet.items):
        found += _uses(state.board, sheet, item)
        found += map(GiveItem, reach, repeat(item))
        found.append(Discard(item))
    if sheet.pieces:
        found += map(GivePieces, reach, repeat(sheet.pieces))
    if sheet.cards:
        found += map(GiveCard, reach)


def _uses(board: Board, sheet: Sheet, item: Item) -> tuple[AnyMove, ...]:
    if item in items.SCANNERS:
        return each_other(Use, board.living, sheet.seat, item)
    if item is Item.MEDKIT:
        return each(Use, board.living, item)
    if item is Item.BLASTER or not passes(items.check, board, sheet, item):
        return ()
    return each(Use, tuple(Room), item, None) if item is Item.BOMB else (Use(item),)


def _add_powers(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    if sheet.role is dismantler.CARD.role:
        found += map(Dismantle, dict.fromkeys(sheet.items))
    elif sheet.role is personnel_chief.CARD.role:
        found.append(Reorder(state.hidden.personnel[::-1], now=True))
    elif sheet.role is collector.CARD.role and has_room(sheet):
        for remains in collector.within_reach(state):
            found += [Collect(remains.seat, item) for item in dict.fromkeys(remains.items)]
    else:
        found += map(Examine, deck.unexamined(state.board, sheet))


def _add_standing_orders(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    if guns := soldier.guns(sheet):
        for gun in guns:
            found += each(Aim, foes(state, sheet.seat), gun) if sheet.aims[gun] is None else ()
        if sheet.aims != NO_AIMS:
            found.append(WITHDRAW[OrderKind.AIMS])
    if sheet.cards and sheet.successor is None:
        found += each_other(NameSuccessor, state.board.living, sheet.seat)
    elif sheet.cards:
        found.append(WITHDRAW[OrderKind.SUCCESSOR])
    if sheet.heir is not None:
        found.append(WITHDRAW[OrderKind.HEIR])
    elif sheet.strain:
        found += [
            NameHeir(seat) for seat in state.living_team() if seat != sheet.seat and state.sheets[seat].alien
        ]
