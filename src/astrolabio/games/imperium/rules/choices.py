"""Who may do what now."""

from astrolabio.engine import Prompt
from astrolabio.games.imperium import moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.rules import agents, intrigues, market, setup, standing_orders, troops
from astrolabio.games.imperium.rules.effects import pending
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.terms import Phase


def prompt(state: State, catalog: Catalog) -> Prompt:
    seat = state.turn.seat
    undoer = state.checkpoint.turn.seat if state.checkpoint else seat
    may = [] if undoer == seat else [undoer]
    for other in range(len(state.hands)):
        # Standing orders are for those with troops in the conflict.
        if not state.houses[other].fighters or other in (seat, undoer):
            continue
        if standing_orders.can_pass(state, other) or standing_orders.can_prefer(state, other, catalog):
            may.append(other)
    stand_ins = (seat,) if state.turn.overdue else ()
    return Prompt(str(state.phase), state.number, (seat,), tuple(may), stand_ins=stand_ins)


def choices(state: State, seat: int, catalog: Catalog) -> list[moves.AnyMove]:
    listed = _turn_choices(state, catalog) if seat == state.turn.seat else []
    if state.checkpoint and state.checkpoint.turn.seat == seat:
        listed.append(moves.TakeBack())
    listed += standing_orders.on_offer(state, seat, catalog)
    return listed


def _turn_choices(state: State, catalog: Catalog) -> list[moves.AnyMove]:
    phase, turn, house = state.phase, state.turn, state.houses[state.turn.seat]
    if phase is Phase.LEADERS:
        return [moves.ChooseLeader(leader) for leader in setup.free_leaders(state.houses, catalog)]
    if phase is Phase.DEFENCE:
        return [moves.Defend(True), moves.Defend(False)]
    listed: list[moves.AnyMove] = [*pending.answers(state, catalog)] if turn.steps else []
    if pending.owes_an_heir(turn):
        return listed
    if state.hands[turn.seat].intrigues:
        listed += map(moves.PlayIntrigue, intrigues.playable(state, catalog))
    if not turn.acted and phase is Phase.TURNS:
        return [*listed, *agents.placements(state, catalog), moves.Reveal()]
    if turn.revealing:
        listed += map(moves.Buy, market.on_sale(state.board, catalog, house.persuasion))
    if not pending.owes_an_answer(turn):
        listed += map(moves.EndTurn, range(troops.deployable(house, turn, catalog) + 1))
    return listed
