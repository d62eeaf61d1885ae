"""Closing a turn: the actions, and then the Final phase."""

from bisect import bisect_right

from astrolabio.games.imperios.events import AgendaRead, BiologyRead, TurnClosed
from astrolabio.games.imperios.rules import ending
from astrolabio.games.imperios.rules.actions.resolution import resolve_actions
from astrolabio.games.imperios.rules.galaxy.planets import importances
from astrolabio.games.imperios.rules.phases import arrivals
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import REMEMBERED_TURNS, Empire
from astrolabio.games.imperios.terms import Dossier, Levels

# For how many turns an empire's ledger lists an attack on it.
RAID_MEMORY = 3


def close_turn(scene: Scene) -> None:
    """Resolves the empires' `orders`, and stops after the Final phase. `open_turn` goes on from there."""
    resolve_actions(scene)
    final_phase(scene)


def final_phase(scene: Scene) -> None:
    state, living = scene.state, scene.state.living()
    for seat in living:
        arrivals.collect_gains(scene, seat)
    arrivals.deliver(scene)
    for seat in living:
        _hear_spies(scene, seat)
    ending.eliminate(scene)
    totals = tuple(importances(state))
    for empire, total in zip(state.empires, totals, strict=True):
        empire.importance.append(total)
        if empire.orders:
            empire.last_orders, empire.orders = tuple(empire.orders), []
        _forget(empire, state.turn)
    scene.log.announce(TurnClosed(state.turn, totals))
    ending.judge(state, scene.log)


def _forget(empire: Empire, turn: int) -> None:
    """Drops what is too old to matter, so that the state does not grow with the game's length."""
    empire.truces, empire.removed = [], []
    empire.raids = [raid for raid in empire.raids if raid.turn > turn - RAID_MEMORY]
    del empire.importance[:-REMEMBERED_TURNS]
    for receiver, turns in empire.offers_made.items():
        if old := bisect_right(turns, turn - REMEMBERED_TURNS):
            empire.offers_made[receiver] = turns[old:]
            empire.earlier_offers[receiver] = empire.earlier_offers.get(receiver, 0) + old
    empire.offers_made = {receiver: turns for receiver, turns in empire.offers_made.items() if turns}


def _hear_spies(scene: Scene, seat: int) -> None:
    state, gains = scene.state, scene.gains[seat]
    for rival in sorted(set(gains.agendas)):
        actions = sorted((e for e in scene.resolved if e.empire == rival), key=lambda e: e.index)
        scene.tell(seat, AgendaRead(rival, tuple(actions)))
    for rival in sorted(set(gains.biologies)):
        empire = state.empires[rival]
        dossier = Dossier(state.turn, Levels.of(empire.attributes), tuple(empire.advances))
        state.empires[seat].dossiers[rival] = dossier
        scene.tell(seat, BiologyRead(rival, dossier))
