"""The agent turn: a card, a free space with its icon, and the cost paid first."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import Space, Trigger
from astrolabio.games.imperium.content.vocabulary import FACTION_OF_ICON
from astrolabio.games.imperium.moves import SendAgent
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import cards, goods, influence
from astrolabio.games.imperium.rules.conditions import has_goods, holds, shortfall
from astrolabio.games.imperium.rules.deal_index import deal_index
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.table import Board, House


def obstacle(space: Space, deal: int, house: House, board: Board, catalog: Catalog) -> Refusal | None:
    """Why this house cannot go there, whatever card it plays."""
    if space.id in board.agents:
        return Refusal(Why.OCCUPIED, space=space.id, seat=board.agents[space.id])
    if space.id in house.visited:
        return Refusal(Why.ALREADY_USED, space=space.id)
    if space.needs and not holds(space.needs, house, board, catalog):
        return Refusal(Why.REQUIREMENT, piece=space.id)
    cost = space.deals[deal].pay
    return None if has_goods(house, cost) else shortfall(house, cost)


def placements(state: State, catalog: Catalog) -> list[SendAgent]:
    """Those with no `obstacle`, found without wording a refusal for each of the rest."""
    turn, board, index = state.turn, state.board, deal_index(catalog)
    house = state.houses[turn.seat]
    if not house.agents:
        return []
    deals = index.affordable(house) & ~index.of_spaces({*board.agents, *house.visited})
    for space in index.guarded:
        if not holds(space.needs, house, board, catalog):
            deals &= ~index.of_space[space.id]
    reach = index.with_passage if turn.passage else index.by_icons
    held = sorted(set(state.hands[turn.seat].cards))
    return [move for card in held for deal, move in reach[card] if deal & deals]


def send_agent(play: Play, move: SendAgent) -> None:
    space, house = _checked(play, move), play.house
    cards.take_from_hand(play, move.card)
    house.in_play += (move.card,)
    house.agents -= 1
    if space.once:
        house.visited += (space.id,)
    play.turn.space = space.id
    play.announce(events.AgentSent(house.seat, move.card, space.id))
    goods.pay(play, space.deals[move.deal].pay, space.id)
    play.queue(space.id, f"deal{move.deal}")
    if play.catalog.cards[move.card].agent:
        play.queue(move.card, "agent")
    play.trigger(Trigger.AGENT, space.icon)
    occupy(play, house, space)


def occupy(play: Play, house: House, space: Space) -> None:
    """What any agent brings about, the rival's too: the toll, the pile and a faction's influence."""
    board = play.state.board
    board.agents[space.id] = house.seat
    if (toll := space.toll) and space.id in board.control:
        owner = play.state.houses[board.control[space.id]]
        owner.solari += toll.solari
        owner.spice += toll.spice
        owner.water += toll.water
        play.announce(events.TollEarned(owner.seat, space.id, toll.solari, toll.spice, toll.water))
    if pile := board.piles.get(space.id):
        board.piles[space.id] = 0
        house.spice += 0 if house.automaton else pile
        play.announce(events.PileTaken(house.seat, space.id, pile))
    if faction := FACTION_OF_ICON.get(space.icon):
        influence.shift(play, house, faction, +1)


def _checked(play: Play, move: SendAgent) -> Space:
    turn, house, catalog = play.turn, play.house, play.catalog
    if turn.space or turn.revealing:
        raise Refusal(Why.ALREADY_ACTED)
    if not house.agents:
        raise Refusal(Why.NO_AGENT)
    if move.card not in play.hand.cards:
        raise Refusal(Why.NOT_IN_HAND)
    space = catalog.spaces.get(move.space)
    if space is None or not 0 <= move.deal < len(space.deals):
        raise Refusal(Why.NO_SUCH_SPACE)
    if space.icon not in catalog.cards[move.card].icons and not turn.passage:
        raise Refusal(Why.WRONG_ICON, card=move.card, icon=space.icon)
    if refusal := obstacle(space, move.deal, house, play.state.board, catalog):
        raise refusal
    return space
