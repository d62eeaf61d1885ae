"""The order of a turn's effects: those that take care of themselves, and those that the player answers."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import Cost
from astrolabio.games.imperium.moves import Resolve
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import influence, troops
from astrolabio.games.imperium.rules.effects import cards, goods
from astrolabio.games.imperium.rules.effects.conditions import can_pay, holds, times
from astrolabio.games.imperium.rules.effects.gains import carry_out
from astrolabio.games.imperium.rules.market import on_sale
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Pending, State, Turn
from astrolabio.games.imperium.terms import FACTIONS, MOST_REPEATS, Ask, Faction, Pile

COMPULSORY = frozenset({Ask.OPTION, Ask.FACTION, Ask.DRAW, Ask.TAKE, Ask.HEIR})


def owes_an_answer(turn: Turn) -> bool:
    return bool(turn.steps) and not COMPULSORY.isdisjoint(_asks(turn))


def owes_an_heir(turn: Turn) -> bool:
    """An alliance changes hands at once, so nothing else happens until its holder breaks the tie."""
    return bool(turn.steps) and Ask.HEIR in _asks(turn)


def _asks(turn: Turn) -> list[Ask]:
    return [pending.ask for pending in turn.steps]


def settle(scene: Scene) -> None:
    """Resolves each pending effect for which the order does not matter, or has only one good answer."""
    turn = scene.turn
    if turn.unclimbed and not owes_an_heir(turn):
        influence.climb_late(scene)
    while turn.steps and (_gain_something(scene) or _move_cards(scene)):
        pass


def _gain_something(scene: Scene) -> bool:
    """A condition waits all turn to be met, and a multiplier pays again whenever its count grows."""
    turn, house, board, catalog = scene.turn, scene.house, scene.state.board, scene.catalog
    queue = turn.steps
    for index, pending in enumerate(queue):
        if pending.ask is not Ask.GAIN:
            continue
        clause = catalog.clauses[pending.effect]
        effect = clause.effect
        if effect.when and not holds(effect.when, house, board, catalog, clause.source):
            continue
        if effect.per is None:
            turn.steps = queue[:index] + queue[index + 1 :]
            carry_out(scene, clause)
            return True
        if (due := times(effect.per, house, board, catalog, clause.source)) > pending.paid:
            turn.steps = (*queue[:index], Pending(Ask.GAIN, pending.effect, due), *queue[index + 1 :])
            goods.collect(scene, effect, clause.source, due - pending.paid)
            return True
    return False


def _move_cards(scene: Scene) -> bool:
    """A draw that reshuffles waits for the player if the discards could be changed first."""
    asks = _asks(scene.turn)
    if Ask.DRAW in asks:
        if scene.turn.revealing or any(_changes_discards(scene, index) for index in range(len(asks))):
            return False
        _answer(scene, asks.index(Ask.DRAW), Resolve())
    elif Ask.TAKE in asks:
        _answer(scene, asks.index(Ask.TAKE), Resolve())
    else:
        return False
    return True


def _changes_discards(scene: Scene, index: int) -> bool:
    pending = scene.turn.steps[index]
    if pending.ask is Ask.PAY:
        effect = scene.catalog.clauses[pending.effect].effect
        price = effect.pay or Cost()
        moves_cards = effect.take or effect.acquire or price.trash or price.discard
    else:
        moves_cards = pending.ask in (Ask.TAKE, Ask.TRASH, Ask.ACQUIRE)
    return bool(moves_cards and answers_to(scene.state, scene.catalog, index))


def answers(state: State, catalog: Catalog) -> list[Resolve]:
    found: list[Resolve] = []
    for index, pending in enumerate(state.turn.steps):
        if pending.ask is Ask.HEIR:
            return answers_to(state, catalog, index)
        if pending.ask is not Ask.GAIN:
            found += answers_to(state, catalog, index)
    return found


def answers_to(state: State, catalog: Catalog, index: int) -> list[Resolve]:
    pending = state.turn.steps[index]
    ways = _ways_to_answer(state, catalog, pending)
    return [replace(way, step=index, effect=pending.effect, ask=pending.ask) for way in ways]


def _ways_to_answer(state: State, catalog: Catalog, pending: Pending) -> list[Resolve]:
    house = state.houses[state.turn.seat]
    if pending.ask is Ask.HEIR:
        return [Resolve(heir=seat) for seat in influence.claimants(state.houses, Faction(pending.effect))]
    clause = catalog.clauses[pending.effect]
    effect = clause.effect
    if pending.ask is Ask.PAY and effect.pay:
        offered = effect.when is None or holds(effect.when, house, state.board, catalog, clause.source)
        return _ways_to_pay(state, effect.pay) if offered else []
    match pending.ask:
        case Ask.FACTION:
            return [Resolve(faction=faction) for faction in FACTIONS]
        case Ask.TRASH:
            return _ways_to_trash(state)
        case Ask.OPTION:
            return [Resolve(option=option) for option in range(len(effect.either))]
        case Ask.ACQUIRE:
            return [Resolve(card=card) for card in on_sale(state.board, catalog, effect.acquire)]
        case Ask.RETREAT:
            return [Resolve(troops=count + 1) for count in range(min(effect.retreat, house.fighters))]
        case Ask.DRAW | Ask.TAKE:
            return [Resolve()]
    return []


def _ways_to_pay(state: State, cost: Cost) -> list[Resolve]:
    house, hand = state.houses[state.turn.seat], state.hands[state.turn.seat]
    if not can_pay(house, cost):
        return []
    if cost.trash:
        return _ways_to_trash(state)
    if cost.discard:
        return [Resolve(card=card) for card in sorted(set(hand.cards))]
    if cost.influence:
        return [Resolve(faction=faction) for faction in FACTIONS if house.influence[faction]]
    return [Resolve()]


def _ways_to_trash(state: State) -> list[Resolve]:
    if state.turn.trashed >= MOST_REPEATS:
        return []
    house, hand = state.houses[state.turn.seat], state.hands[state.turn.seat]
    piles = (Pile.HAND, hand.cards), (Pile.IN_PLAY, house.in_play), (Pile.DISCARDS, house.discards)
    return [Resolve(card=card, pile=pile) for pile, held in piles for card in sorted(set(held))]


def resolve(scene: Scene, move: Resolve) -> None:
    offered = answers(scene.state, scene.catalog)
    for index, pending in enumerate(scene.turn.steps):
        is_meant = (
            (move.effect, move.ask) == (pending.effect, pending.ask) if move.effect else move.step == index
        )
        if is_meant and replace(move, step=index, effect=pending.effect, ask=pending.ask) in offered:
            _answer(scene, index, move)
            return
    raise Refusal(Why.NOT_AN_ANSWER)


def _answer(scene: Scene, index: int, move: Resolve) -> None:
    queue = scene.turn.steps
    pending, scene.turn.steps = queue[index], queue[:index] + queue[index + 1 :]
    if pending.ask is Ask.HEIR:
        influence.pass_alliance(scene, Faction(pending.effect), move.heir)
        return
    clause = scene.catalog.clauses[pending.effect]
    effect = clause.effect
    match pending.ask:
        case Ask.PAY if effect.pay:
            goods.pay(scene, effect.pay, clause.source)
            _give_up(scene, move)
            carry_out(scene, clause)
        case Ask.OPTION if move.option is not None:
            carry_out(scene, clause.options[move.option])
        case Ask.FACTION if move.faction:
            influence.shift(scene, scene.house, move.faction, +1)
        case Ask.TRASH:
            _give_up(scene, move)
        case Ask.ACQUIRE if move.card:
            cards.acquire(scene, move.card)
        case Ask.RETREAT if move.troops:
            troops.retreat(scene, move.troops)
        case Ask.DRAW:
            cards.draw_in_turn(scene, effect.draw)
        case Ask.TAKE if effect.take and scene.state.board.reserve[effect.take]:
            cards.acquire(scene, effect.take)


def _give_up(scene: Scene, move: Resolve) -> None:
    if move.card and move.pile:
        cards.trash(scene, move.card, move.pile)
    elif move.card:
        cards.discard(scene, move.card)
    elif move.faction:
        influence.shift(scene, scene.house, move.faction, -1)
