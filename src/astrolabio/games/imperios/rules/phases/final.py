"""Closing a turn: the actions, and then the Final phase."""

from astrolabio.games.imperios.events import AgendaRead, BiologyRead, TurnClosed
from astrolabio.games.imperios.rules import ending
from astrolabio.games.imperios.rules.actions.resolution import resolve_actions
from astrolabio.games.imperios.rules.galaxy.planets import total_importance
from astrolabio.games.imperios.rules.phases import arrivals
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.terms import Dossier, Levels

# For how many turns an empire's ledger lists an attack on it.
RAID_MEMORY = 3


def close_turn(scene: Scene) -> None:
    """Resolves the empires' `orders`, and stops after the Final phase. `open_turn` goes on from there."""
    resolve_actions(scene)
    final_phase(scene)


def final_phase(scene: Scene) -> None:
    state = scene.state
    for seat in state.living():
        arrivals.collect_gains(scene, seat)
    arrivals.deliver(scene)
    for seat in state.living():
        _hear_spies(scene, seat)
    ending.eliminate(scene)
    totals = tuple(total_importance(state, seat) for seat in range(len(state.empires)))
    for empire, total in zip(state.empires, totals, strict=True):
        empire.importance.append(total)
        if empire.orders:
            empire.last_orders, empire.orders = tuple(empire.orders), []
        empire.truces = []
        empire.raids = [raid for raid in empire.raids if raid.turn > state.turn - RAID_MEMORY]
    scene.log.announce(TurnClosed(state.turn, totals))
    ending.judge(state, scene.log)


def _hear_spies(scene: Scene, seat: int) -> None:
    state, gains = scene.state, scene.gains[seat]
    for rival in sorted(set(gains.agendas)):
        actions = sorted((e for e in scene.resolved if e.empire == rival), key=lambda e: e.index)
        scene.log.tell(seat, AgendaRead(rival, tuple(actions)))
    for rival in sorted(set(gains.biologies)):
        empire = state.empires[rival]
        dossier = Dossier(state.turn, Levels.of(empire.attributes), tuple(empire.advances))
        state.empires[seat].dossiers[rival] = dossier
        scene.log.tell(seat, BiologyRead(rival, dossier))
