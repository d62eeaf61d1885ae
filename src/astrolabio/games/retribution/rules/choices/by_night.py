"""The night's orders."""

from astrolabio.games.retribution.moves import (
    AnyMove,
    DamageHull,
    Go,
    Hunt,
    Kill,
    ListRoles,
    OrderKind,
    Reorder,
    SabotageEngine,
    Shoot,
    Target,
)
from astrolabio.games.retribution.rules.aliens import genes, murder, technophobe
from astrolabio.games.retribution.rules.choices.menus import WITHDRAW, each, each_other, foes, passes
from astrolabio.games.retribution.rules.roles import deck, traitor
from astrolabio.games.retribution.rules.rooms import open_rooms
from astrolabio.games.retribution.sheet import Guess, Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import Gene, Item, Role

_NO_ROOM = (WITHDRAW[OrderKind.ROOM],)
_ACT_BY_NIGHT = deck.NIGHTLY | {Role.APPRENTICE, Role.PERSONNEL_CHIEF, Role.TRAITOR}


def add(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    found += _NO_ROOM if sheet.orders.room else each(Go, open_rooms(state.board.locked))
    if sheet.role in _ACT_BY_NIGHT:
        _add_powers(found, state, sheet)
    if sheet.strain:
        _add_team_orders(found, state, sheet)
    if sheet.genes:
        _add_genes(found, state, sheet)


def _add_powers(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    board, orders = state.board, sheet.orders
    if orders.target is not None:
        found.append(WITHDRAW[OrderKind.TARGET])
    elif deck.picks_a_target(board, sheet) and deck.CARDS[sheet.role].usable(sheet):
        found += each_other(Target, board.living, sheet.seat)
    if orders.personnel:
        found.append(WITHDRAW[OrderKind.PERSONNEL])
    elif sheet.role is Role.PERSONNEL_CHIEF:
        found.append(Reorder(state.hidden.personnel[::-1]))
    if orders.hunt:
        found.append(WITHDRAW[OrderKind.HUNT])
    elif sheet.hunter and sheet.vote >= traitor.CARD.price:
        for target in foes(state, sheet.seat):
            found += each(Hunt, board.roles, target)


def _add_team_orders(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    team, targets = state.team, foes(state, sheet.seat)
    if team.kill:
        found.append(WITHDRAW[OrderKind.KILL])
    elif sheet.vote >= murder.price(team) and not murder.is_shooting(team, sheet.seat):
        found += each(Kill, targets)
    if team.role_list:
        found.append(WITHDRAW[OrderKind.ROLE_LIST])
    elif team.list_unlocked:
        found.append(ListRoles(tuple(map(Guess, targets, state.board.roles))))


def _add_genes(found: list[AnyMove], state: State, sheet: Sheet) -> None:
    team = state.team
    if genes.order_of(team, sheet.seat):
        found.append(WITHDRAW[OrderKind.GENE])
        return
    killing = team.kill is not None and team.kill.killer == sheet.seat
    if Gene.ASSASSIN in sheet.genes and Item.BLASTER in sheet.items and not killing:
        found += each(Shoot, foes(state, sheet.seat))
    if Gene.DESTROYER in sheet.genes:
        found.append(DamageHull())
    if Gene.TECHNOPHOBE in sheet.genes and passes(technophobe.check, state.board):
        found += each(SabotageEngine, (False, True))
