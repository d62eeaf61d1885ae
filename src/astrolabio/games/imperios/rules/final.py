"""Closing a turn: the actions, and then the Final phase."""

from astrolabio.engine import Dice, Log
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.events import AgendaRead, BiologyRead, TurnClosed
from astrolabio.games.imperios.rules import arrivals, ending
from astrolabio.games.imperios.rules.actions import resolve_actions
from astrolabio.games.imperios.rules.planets import importances
from astrolabio.games.imperios.rules.turn import Turn
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Dossier, Levels

# For how many turns an empire's sheet lists an attack on it.
RAID_MEMORY = 3


def close_turn(state: State, content: Content, dice: Dice, log: Log) -> None:
    """Resolves the empires' `orders` and stops after the Final phase. `opening.open_turn` goes on from there.

    An empire with no orders has missed the turn unless it is `ready`.
    """
    turn = Turn(state, content, dice, log)
    resolve_actions(turn)
    final_phase(turn)


def final_phase(turn: Turn) -> None:
    state, living = turn.state, turn.living
    for seat in living:
        arrivals.collect_gains(turn, seat)
    arrivals.deliver(turn)
    for seat in living:
        if turn.gains[seat].agendas or turn.gains[seat].biologies:
            _hear_spies(turn, seat)
    ending.eliminate(turn)
    totals = importances(state)
    for seat, empire in enumerate(state.empires):
        empire.importance.append(totals[seat])
        if empire.orders:
            empire.last_orders, empire.orders = tuple(empire.orders), []
        empire.truces.clear()
        if empire.raids:
            empire.raids = [raid for raid in empire.raids if raid.turn > state.turn - RAID_MEMORY]
    turn.log.announce(TurnClosed(state.turn, tuple(totals)))
    ending.judge(state, turn.log)


def _hear_spies(turn: Turn, seat: int) -> None:
    state, gains = turn.state, turn.gains[seat]
    for rival in sorted(set(gains.agendas)):
        actions = sorted(
            (each for each in turn.resolved if each.empire == rival), key=lambda each: each.index
        )
        turn.log.tell(seat, AgendaRead(rival, tuple(actions)))
    for rival in sorted(set(gains.biologies)):
        empire = state.empires[rival]
        dossier = Dossier(state.turn, Levels.of(empire.attributes), tuple(empire.advances))
        state.empires[seat].dossiers[rival] = dossier
        turn.log.tell(seat, BiologyRead(rival, dossier))
