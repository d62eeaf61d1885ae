"""The agent turn: a card, a free space with its icon, and the cost paid first."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Space, Trigger
from astrolabio.games.imperium.moves import SendAgent
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import influence
from astrolabio.games.imperium.rules.effects import cards, goods
from astrolabio.games.imperium.rules.effects.conditions import has_goods, holds, shortfall
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Board, House, State
from astrolabio.games.imperium.terms import FACTION_OF_ICON, Icon


def obstacle(space: Space, house: House, board: Board, catalog: Catalog) -> Refusal | None:
    """Why this house cannot go there, whatever card it plays and whatever it can pay."""
    if space.id in board.agents:
        return Refusal(Why.OCCUPIED, space=space.id, seat=board.agents[space.id])
    if space.id in house.visited:
        return Refusal(Why.ALREADY_USED, space=space.id)
    if space.needs and not holds(space.needs, house, board, catalog):
        return Refusal(Why.REQUIREMENT, piece=space.id)
    return None


def placements(state: State, catalog: Catalog) -> list[SendAgent]:
    turn, house, board = state.turn, state.houses[state.turn.seat], state.board
    if not house.agents:
        return []
    return [
        SendAgent(card, space.id, number)
        for card in sorted(set(state.hands[turn.seat].cards))
        for icon in (Icon if turn.passage else catalog.cards[card].icons)
        for space in catalog.regions[icon]
        if space.id not in board.agents and space.id not in house.visited
        if space.needs is None or holds(space.needs, house, board, catalog)
        for number, deal in enumerate(space.deals)
        if has_goods(house, deal.pay)
    ]


def send_agent(scene: Scene, move: SendAgent) -> None:
    space, house = _checked(scene, move), scene.house
    cards.take_from_hand(scene, move.card)
    house.in_play += (move.card,)
    house.agents -= 1
    if space.once:
        house.visited += (space.id,)
    scene.turn.space = space.id
    scene.log.announce(events.AgentSent(house.seat, move.card, space.id))
    goods.pay(scene, space.deals[move.deal].pay, space.id)
    scene.queue(space.id, f"deal{move.deal}")
    scene.queue(move.card, "agent")
    scene.trigger(Trigger.AGENT, space.icon)
    occupy(scene, house, space)


def occupy(scene: Scene, house: House, space: Space) -> None:
    """What any agent brings about, the rival's too: the toll, the pile and a faction's influence."""
    board = scene.state.board
    board.agents[space.id] = house.seat
    if (toll := space.toll) and space.id in board.control:
        owner = scene.state.houses[board.control[space.id]]
        owner.solari += toll.solari
        owner.spice += toll.spice
        owner.water += toll.water
        scene.log.announce(events.TollEarned(owner.seat, space.id, toll.solari, toll.spice, toll.water))
    if pile := board.piles.get(space.id):
        board.piles[space.id] = 0
        house.spice += 0 if house.automaton else pile
        scene.log.announce(events.PileTaken(house.seat, space.id, pile))
    if faction := FACTION_OF_ICON.get(space.icon):
        influence.shift(scene, house, faction, +1)


def _checked(scene: Scene, move: SendAgent) -> Space:
    turn, house, catalog = scene.turn, scene.house, scene.catalog
    if turn.acted:
        raise Refusal(Why.ALREADY_ACTED)
    if not house.agents:
        raise Refusal(Why.NO_AGENT)
    if move.card not in scene.hand.cards:
        raise Refusal(Why.NOT_IN_HAND)
    space = catalog.spaces.get(move.space)
    if space is None or not 0 <= move.deal < len(space.deals):
        raise Refusal(Why.NO_SUCH_SPACE)
    if space.icon not in catalog.cards[move.card].icons and not turn.passage:
        raise Refusal(Why.WRONG_ICON, card=move.card, icon=space.icon)
    if refusal := obstacle(space, house, scene.state.board, catalog) or shortfall(
        house, space.deals[move.deal].pay
    ):
        raise refusal
    return space
