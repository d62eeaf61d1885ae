"""Saying beforehand, in secret, what to do in this round's combat.

Who may give which order depends only on what is public, and an order is obeyed at once whatever the hand
holds. So nobody can tell a hand from how fast its seat answers.
"""

from collections.abc import Sequence

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.engine.codec import clone
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.moves import PassCombat, PreferFaction
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import combat, intrigues
from astrolabio.games.imperium.rules.effects import pending
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.terms import FACTIONS, RANKS, TOP_INFLUENCE, Ask, Phase, Unless

_BEFORE_REWARDS = (Phase.TURNS, Phase.COMBAT)
_PLAIN = (PassCombat(True), PassCombat(False))
_ALL = (*_PLAIN, *(PassCombat(True, unless) for unless in Unless))


def can_pass(state: State, seat: int) -> bool:
    """Only those who would be asked in combat have a use for "pass this combat"."""
    if not (state.houses[seat].fighters and state.hands[seat].intrigues):
        return False
    return state.phase is Phase.TURNS or (state.phase is Phase.COMBAT and seat != state.turn.seat)


def can_prefer(state: State, seat: int, catalog: Catalog) -> bool:
    house = state.houses[seat]
    if not (state.standing_orders and house.fighters and state.phase in _BEFORE_REWARDS):
        return False
    return not catalog.leave_a_faction_to_pick.isdisjoint((state.board.conflicts[-1], house.leader))


def on_offer(state: State, seat: int, catalog: Catalog) -> list[PassCombat | PreferFaction]:
    hand = state.hands[seat]
    orders: list[PassCombat | PreferFaction] = []
    if can_pass(state, seat):
        standing = PassCombat(hand.passing, hand.unless)
        orders += [order for order in (_ALL if state.standing_orders else _PLAIN) if order != standing]
    if can_prefer(state, seat, catalog):
        orders += (PreferFaction(faction) for faction in (*FACTIONS, None) if faction is not hand.preferred)
    return orders


def pass_combat(state: State, seat: int, order: PassCombat) -> None:
    if not can_pass(state, seat):
        raise Refusal(Why.NOT_NOW, phase=state.phase)
    if order.on and order.unless and not state.standing_orders:
        raise Refusal(Why.NO_STANDING_ORDERS)
    hand = state.hands[seat]
    hand.passing, hand.unless = order.on, order.unless if order.on else None


def prefer(scene: Scene, seat: int, order: PreferFaction) -> None:
    if not can_prefer(scene.state, seat, scene.catalog):
        raise Refusal(Why.NO_FACTION_TO_PICK if scene.state.standing_orders else Why.NO_STANDING_ORDERS)
    scene.state.hands[seat].preferred = order.faction


def obey(scene: Scene) -> bool:
    """Makes the next move, if there is one, that the orders of the seat whose turn it is call for."""
    phase, hand = scene.state.phase, scene.hand
    if hand.unless is Unless.BETTER_REWARD and phase is Phase.COMBAT:
        if not pending.owes_an_answer(scene.turn) and (card := _intrigue_to_play(scene)):
            intrigues.play(scene, card)
            return True
    elif hand.preferred and phase is Phase.REWARDS and scene.house.influence[hand.preferred] < TOP_INFLUENCE:
        for answer in pending.answers(scene.state, scene.catalog):
            if answer.ask is Ask.FACTION and answer.faction is hand.preferred:
                pending.resolve(scene, answer)
                return True
    return False


def _intrigue_to_play(scene: Scene) -> str | None:
    """The first of those that the seat needs for the best reward within its reach."""
    playable = intrigues.playable(scene.state, scene.catalog)
    needed = [card for card in sorted(scene.hand.intrigues) if card in playable]
    if not needed or (best := _rank_after(scene, needed)) >= _rank(scene.state):
        return None
    for card in tuple(needed):
        fewer = needed.copy()
        fewer.remove(card)
        if _rank_after(scene, fewer) <= best:
            needed = fewer
    return needed[0]


def _rank_after(scene: Scene, cards: Sequence[str]) -> int:
    """They are played on a copy of the game, with no optional price paid."""
    trial = Scene(clone(scene.state), scene.catalog, Dice("standing order"), Log())
    for card in cards:
        if card in intrigues.playable(trial.state, trial.catalog):
            intrigues.play(trial, card)
            pending.settle(trial)
    return _rank(trial.state)


def _rank(state: State) -> int:
    """The reward that the seat whose turn it is would take now. The first is 0, and none comes last."""
    strengths = {house.seat: house.strength for house in state.houses}
    return combat.rank(strengths, len(state.hands)).get(state.turn.seat, len(RANKS))
