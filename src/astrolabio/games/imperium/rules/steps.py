"""The order of a turn's effects: those that take care of themselves, and those that the player answers."""

from operator import attrgetter

from astrolabio.engine import Refusal
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import FACTIONS, Cost, Faction
from astrolabio.games.imperium.moves import Pile, Resolve
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import cards, goods, influence, troops
from astrolabio.games.imperium.rules.conditions import can_pay, holds, times
from astrolabio.games.imperium.rules.effects import carry_out
from astrolabio.games.imperium.rules.market import on_sale
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.table import DRAW, GAIN, HEIR, PAY, TAKE, Ask, Step, Turn

COMPULSORY = frozenset({Ask.OPTION, Ask.FACTION, Ask.DRAW, Ask.TAKE, Ask.HEIR})
_ASK = attrgetter("ask")


def owes_an_answer(turn: Turn) -> bool:
    return not COMPULSORY.isdisjoint(map(_ASK, turn.steps))


def owes_an_heir(turn: Turn) -> bool:
    """An alliance changes hands at once, so nothing else happens until its holder breaks the tie."""
    return HEIR in map(_ASK, turn.steps)


def settle(play: Play) -> None:
    """Resolves all that no other order could improve."""
    turn = play.turn
    if turn.unclimbed and not owes_an_heir(turn):
        influence.climb_late(play)
    while turn.steps and (_gain_something(play) or _move_cards(play)):
        pass


def _gain_something(play: Play) -> bool:
    """A condition waits all turn to be met, and a multiplier pays again whenever its count grows."""
    turn, house, board, catalog = play.turn, play.house, play.state.board, play.catalog
    steps = turn.steps
    for index, step in enumerate(steps):
        if step.ask is not GAIN:
            continue
        clause = catalog.clauses[step.effect]
        effect = clause.effect
        if effect.when and not holds(effect.when, house, board, catalog, clause.source):
            continue
        if effect.per is None:
            turn.steps = steps[:index] + steps[index + 1 :]
            carry_out(play, clause)
            return True
        if (due := times(effect.per, house, board, catalog, clause.source)) > step.paid:
            turn.steps = (*steps[:index], Step(GAIN, step.effect, due), *steps[index + 1 :])
            goods.collect(play, effect, clause.source, due - step.paid)
            return True
    return False


def _move_cards(play: Play) -> bool:
    """A draw that reshuffles waits for the player if the discards could be changed first."""
    asks = [*map(_ASK, play.turn.steps)]
    if DRAW in asks:
        if play.turn.revealing or any(_changes_discards(play, index) for index in range(len(asks))):
            return False
        _answer(play, Resolve(asks.index(DRAW)))
    elif TAKE in asks:
        _answer(play, Resolve(asks.index(TAKE)))
    else:
        return False
    return True


def _changes_discards(play: Play, index: int) -> bool:
    step = play.turn.steps[index]
    if step.ask is PAY:
        effect = play.catalog.clauses[step.effect].effect
        moves_cards = (
            effect.take or effect.acquire or (effect.pay and (effect.pay.trash or effect.pay.discard))
        )
    else:
        moves_cards = step.ask in (Ask.TAKE, Ask.TRASH, Ask.ACQUIRE)
    return bool(moves_cards and answers_to(play.state, play.catalog, index))


def answers(state: State, catalog: Catalog) -> list[Resolve]:
    found: list[Resolve] = []
    for index, step in enumerate(state.turn.steps):
        if step.ask is HEIR:
            return answers_to(state, catalog, index)
        if step.ask is not GAIN:
            found += answers_to(state, catalog, index)
    return found


def answers_to(state: State, catalog: Catalog, index: int) -> list[Resolve]:
    step, house = state.turn.steps[index], state.houses[state.turn.seat]
    if step.ask is HEIR:
        return [Resolve(index, heir=seat) for seat in influence.claimants(state.houses, Faction(step.effect))]
    clause = catalog.clauses[step.effect]
    effect = clause.effect
    if step.ask is PAY and effect.pay:
        offered = effect.when is None or holds(effect.when, house, state.board, catalog, clause.source)
        return _ways_to_pay(state, index, effect.pay) if offered else []
    match step.ask:
        case Ask.FACTION:
            return [Resolve(index, faction=faction) for faction in FACTIONS]
        case Ask.TRASH:
            return _ways_to_trash(state, index)
        case Ask.OPTION:
            return [Resolve(index, option=option) for option in range(len(effect.either))]
        case Ask.ACQUIRE:
            return [Resolve(index, card=card) for card in on_sale(state.board, catalog, effect.acquire)]
        case Ask.RETREAT:
            return [Resolve(index, troops=count + 1) for count in range(min(effect.retreat, house.fighters))]
        case Ask.DRAW | Ask.TAKE:
            return [Resolve(index)]
    return []


def _ways_to_pay(state: State, index: int, cost: Cost) -> list[Resolve]:
    house, hand = state.houses[state.turn.seat], state.hands[state.turn.seat]
    if not can_pay(house, cost):
        return []
    if cost.trash:
        return _ways_to_trash(state, index)
    if cost.discard:
        return [Resolve(index, card=card) for card in sorted(set(hand.cards))]
    if cost.influence:
        return [Resolve(index, faction=faction) for faction in FACTIONS if house.influence[faction]]
    return [Resolve(index)]


def _ways_to_trash(state: State, index: int) -> list[Resolve]:
    house, hand = state.houses[state.turn.seat], state.hands[state.turn.seat]
    piles = (Pile.HAND, hand.cards), (Pile.IN_PLAY, house.in_play), (Pile.DISCARDS, house.discards)
    return [Resolve(index, card=card, pile=pile) for pile, held in piles for card in sorted(set(held))]


def resolve(play: Play, move: Resolve) -> None:
    if move not in answers(play.state, play.catalog):
        raise Refusal(Why.NOT_AN_ANSWER)
    _answer(play, move)


def _answer(play: Play, move: Resolve) -> None:
    steps = play.turn.steps
    step, play.turn.steps = steps[move.step], steps[: move.step] + steps[move.step + 1 :]
    if step.ask is HEIR:
        influence.pass_alliance(play, Faction(step.effect), move.heir)
        return
    clause = play.catalog.clauses[step.effect]
    effect = clause.effect
    match step.ask:
        case Ask.PAY if effect.pay:
            goods.pay(play, effect.pay, clause.source)
            _give_up(play, move)
            carry_out(play, clause)
        case Ask.OPTION if move.option is not None:
            carry_out(play, clause.options[move.option])
        case Ask.FACTION if move.faction:
            influence.shift(play, play.house, move.faction, +1)
        case Ask.TRASH:
            _give_up(play, move)
        case Ask.ACQUIRE if move.card:
            cards.acquire(play, move.card)
        case Ask.RETREAT if move.troops:
            troops.retreat(play, move.troops)
        case Ask.DRAW:
            cards.draw_in_turn(play, effect.draw)
        case Ask.TAKE if effect.take and play.state.board.reserve[effect.take]:
            cards.acquire(play, effect.take)


def _give_up(play: Play, move: Resolve) -> None:
    if move.card and move.pile:
        cards.trash(play, move.card, move.pile)
    elif move.card:
        cards.discard(play, move.card)
    elif move.faction:
        influence.shift(play, play.house, move.faction, -1)
