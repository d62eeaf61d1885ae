"""Taking a seat's move, and closing the phase once nobody is waited for (R1)."""

from typing import Any

from astrolabio.engine import Dice, Log, Prompt, Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.events import Stage
from astrolabio.games.imperios.orders import ACTIONS, Order
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import alliances, ending, founding, legality, names, offers
from astrolabio.games.imperios.rules.costs import running_budget
from astrolabio.games.imperios.rules.final import close_turn
from astrolabio.games.imperios.rules.opening import open_turn
from astrolabio.games.imperios.state import DESIGN, State


def prompt(state: State) -> Prompt:
    return state.memo.prompt or _work_out_prompt(state)


def _work_out_prompt(state: State) -> Prompt:
    must: tuple[int, ...] = ()
    may: tuple[int, ...] = ()
    for seat, empire in enumerate(state.empires):
        if empire.out:
            continue
        if empire.ready:
            may += (seat,)
        else:
            must += (seat,)
    state.memo.prompt = now = Prompt("design" if state.turn == DESIGN else "orders", state.turn, must, may)
    return now


def apply(state: State, content: Content, seat: int, move: moves.AnyMove, dice: Dice, log: Log) -> None:
    empire = state.empires[seat]
    if type(move) in ACTIONS and state.turn != DESIGN:
        order: Any = move
        budget = state.memo.budgets.get(seat) or running_budget(state, content, seat)
        money, people = legality.check_order(budget, order)
        budget.pay(order, money, people)
        empire.orders.append(order)
        return
    if type(move) is moves.Ready and state.turn != DESIGN:
        if empire.ready:
            raise Refusal(Why.ALREADY_READY)
        empire.ready = True
    else:
        _administer(state, content, seat, move, log)
        state.memo.forget()
    if empire.ready and not _work_out_prompt(state).must:
        close_phase(state, content, dice, log)


def _administer(state: State, content: Content, seat: int, move: moves.AnyMove, log: Log) -> None:
    if isinstance(move, (moves.ChooseRace, moves.DesignRace)):
        if state.turn != DESIGN:
            raise Refusal(Why.RACE_IS_SET)
        founding.choose_race(state, content, seat, move, log)
    elif isinstance(move, moves.Naming):
        names.rename(state, seat, move)
    elif state.turn == DESIGN:
        raise Refusal(Why.RACE_FIRST)
    elif isinstance(move, moves.Resume):
        if not state.empires[seat].ready:
            raise Refusal(Why.NOT_READY)
        state.empires[seat].ready = False
    elif isinstance(move, moves.ListEdit):
        orders = edited(state.empires[seat].orders, move)
        legality.check_list(state, content, seat, orders)
        state.empires[seat].orders = orders
    elif isinstance(move, moves.Diplomacy):
        _negotiate(state, content, seat, move, log)
    elif isinstance(move, moves.SetGrowth):
        legality.check_own(state, seat, move.planet)
        state.planets[move.planet].converts = move.converts
    elif isinstance(move, moves.DeclareAbsence):
        ending.declare_absence(state, seat, move.turns, log)


def close_phase(state: State, content: Content, dice: Dice, log: Log) -> None:
    if state.turn == DESIGN:
        founding.deal_missing_races(state, content, dice, log)
    else:
        close_turn(state, content, dice, log)
    if state.outcome is None:
        open_turn(state, content, dice, log)


def edited(orders: list[Order], move: moves.ListEdit) -> list[Order]:
    if isinstance(move, moves.SetOrders):
        return list(move.orders)
    to = move.to if isinstance(move, moves.MoveOrder) else move.index
    if not (0 <= move.index < len(orders) and 0 <= to < len(orders)):
        raise Refusal(Why.NO_SUCH_ORDER)
    rest = orders[: move.index] + orders[move.index + 1 :]
    if isinstance(move, moves.MoveOrder):
        rest.insert(to, orders[move.index])
    return rest


def _negotiate(state: State, content: Content, seat: int, move: moves.Diplomacy, log: Log) -> None:
    match move:
        case moves.OfferAlliance():
            offers.offer_alliance(state, seat, move, log)
        case moves.OfferTrade():
            offers.offer_trade(state, content, seat, move, log)
        case moves.Accept():
            offers.accept(state, content, offers.find(state, move.sender, seat, move.number), log)
        case moves.Decline():
            offers.close(state, offers.find(state, move.sender, seat, move.number), Stage.DECLINED, log)
        case moves.Withdraw():
            offers.close(state, offers.find(state, seat, move.receiver, move.number), Stage.WITHDRAWN, log)
        case moves.SetUpkeep():
            alliances.set_upkeep(state, seat, move)
