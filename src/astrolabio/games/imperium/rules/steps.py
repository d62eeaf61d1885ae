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
from astrolabio.games.imperium.table import Ask, Step, Turn

COMPULSORY = frozenset({Ask.OPTION, Ask.FACTION, Ask.DRAW, Ask.TAKE, Ask.HEIR})
_ASK = attrgetter("ask")


def owes_an_answer(turn: Turn) -> bool:
    return not COMPULSORY.isdisjoint(map(_ASK, turn.steps))


def owes_an_heir(turn: Turn) -> bool:
    """An alliance changes hands at once, so nothing else happens until its holder breaks the tie."""
    return Ask.HEIR in map(_ASK, turn.steps)


def settle(play: Play) -> None:
    """Resolves all that no other order could improve."""
    while play.state.turn.steps and (_gain_something(play) or _move_cards(play)):
        pass


def _gain_something(play: Play) -> bool:
    """A condition waits all turn to be met, and a multiplier pays again whenever its count grows."""
    state, catalog = play.state, play.catalog
    turn, house, board = state.turn, state.houses[state.turn.seat], state.board
    for index, step in enumerate(turn.steps):
        if step.ask is not Ask.GAIN:
            continue
        clause = catalog.clauses[step.effect]
        effect = clause.effect
        if effect.when and not holds(effect.when, house, board, catalog, clause.source):
            continue
        if effect.per is None:
            _strike(turn, index)
            carry_out(play, clause)
            return True
        if (due := times(effect.per, house, board, catalog, clause.source)) > step.paid:
            turn.steps = (*turn.steps[:index], Step(Ask.GAIN, step.effect, due), *turn.steps[index + 1 :])
            goods.collect(play, effect, clause.source, due - step.paid)
            return True
    return False


def _move_cards(play: Play) -> bool:
    """A draw that reshuffles waits for the player if the discards could be changed first."""
    steps = play.turn.steps
    asks = [step.ask for step in steps]
    if Ask.DRAW in asks:
        if play.turn.revealing or any(_changes_discards(play, index) for index in range(len(steps))):
            return False
        _answer(play, Resolve(asks.index(Ask.DRAW)))
    elif Ask.TAKE in asks:
        _answer(play, Resolve(asks.index(Ask.TAKE)))
    else:
        return False
    return True


def _changes_discards(play: Play, index: int) -> bool:
    step = play.turn.steps[index]
    if step.ask is Ask.PAY:
        effect = play.catalog.clauses[step.effect].effect
        moves_cards = (
            effect.take or effect.acquire or (effect.pay and (effect.pay.trash or effect.pay.discard))
        )
    else:
        moves_cards = step.ask in (Ask.TAKE, Ask.TRASH, Ask.ACQUIRE)
    return bool(moves_cards and answers_to(play.state, play.catalog, index))


def answers(state: State, catalog: Catalog) -> list[Resolve]:
    steps = state.turn.steps
    found: list[Resolve] = []
    for index, step in enumerate(steps):
        if step.ask is not Ask.GAIN and (step.ask is Ask.HEIR or not owes_an_heir(state.turn)):
            found += answers_to(state, catalog, index)
    return found


def answers_to(state: State, catalog: Catalog, index: int) -> list[Resolve]:
    step, house = state.turn.steps[index], state.houses[state.turn.seat]
    if step.ask is Ask.HEIR:
        return [Resolve(index, heir=seat) for seat in influence.claimants(state.houses, Faction(step.effect))]
    clause = catalog.clauses[step.effect]
    effect = clause.effect
    match step.ask:
        case Ask.PAY if effect.pay and holds(effect.when, house, state.board, catalog, clause.source):
            return _ways_to_pay(state, index, effect.pay)
        case Ask.OPTION:
            return [Resolve(index, option=option) for option in range(len(effect.either))]
        case Ask.FACTION:
            return [Resolve(index, faction=faction) for faction in FACTIONS]
        case Ask.TRASH:
            return _ways_to_trash(state, index)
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
    step = _strike(play.turn, move.step)
    if step.ask is Ask.HEIR:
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


def _strike(turn: Turn, index: int) -> Step:
    step = turn.steps[index]
    turn.steps = turn.steps[:index] + turn.steps[index + 1 :]
    return step
