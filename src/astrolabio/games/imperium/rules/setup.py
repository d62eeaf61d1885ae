"""Setting up, and choosing leaders."""

from collections.abc import Sequence

from astrolabio.engine import Dice, Draw, Log, Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Deck
from astrolabio.games.imperium.options import Options
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules.rival import RIVAL_AGENTS
from astrolabio.games.imperium.rules.rounds import open_round
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Board, Hand, House, State, Turn
from astrolabio.games.imperium.terms import (
    CONFLICTS_BY_LEVEL,
    FACTIONS,
    OPENING_POINTS,
    ROW,
    TROOPS,
    Phase,
)

OPENING_GARRISON = 3
SEATS_WITH_A_RIVAL = 2


def set_up(seats: int, options: Options, catalog: Catalog, dice: Dice, log: Log) -> State:
    starting = catalog.deck(Deck.STARTING)
    houses = [_house(seat) for seat in range(seats)]
    for house in houses:
        house.cards = tuple(starting)
        house.water = 1
        house.points = OPENING_POINTS.get(seats, 0)
    if seats == SEATS_WITH_A_RIVAL and options.rival:
        houses.append(_house(seats))
        houses[-1].automaton, houses[-1].agents = True, RIVAL_AGENTS
    imperium_deck = dice.draw("imperium").shuffled(catalog.deck(Deck.IMPERIUM))
    first = dice.draw("first").between(0, seats - 1)
    state = State(
        goal=options.goal,
        reveal_at_once=options.reveal_at_once,
        standing_orders=options.standing_orders,
        first=first,
        phase=Phase.LEADERS,
        turn=Turn((first - 1) % seats),
        houses=houses,
        hands=[Hand(dice.draw("shuffle", seat).shuffled(starting)) for seat in range(seats)],
        board=Board(
            piles={space.id: 0 for space in catalog.spaces.values() if space.pile},
            row=tuple(imperium_deck.pop() for _ in range(ROW)),
            reserve={card.id: card.copies for card in catalog.cards.values() if card.deck is Deck.RESERVE},
        ),
        imperium_deck=imperium_deck,
        intrigue_deck=dice.draw("intrigues").shuffled(catalog.intrigue_deck()),
        conflict_deck=deal_conflicts(catalog, (), dice.draw("conflicts")),
    )
    log.announce(events.GameOpened(first, state.board.row))
    if options.random_leaders:
        for leader in dice.draw("leaders").sample(catalog.leaders, seats):
            choose_leader(Scene(state, catalog, dice, log), leader)
    return state


def _house(seat: int) -> House:
    return House(
        seat=seat,
        garrison=OPENING_GARRISON,
        supply=TROOPS - OPENING_GARRISON,
        influence=dict.fromkeys(FACTIONS, 0),
    )


def deal_conflicts(catalog: Catalog, seen: Sequence[str], luck: Draw) -> list[str]:
    """What is left of a conflict deck after those `seen`, with its top at the end."""
    deck: list[str] = []
    for level, size in CONFLICTS_BY_LEVEL.items():
        of_level = [conflict.id for conflict in catalog.conflicts.values() if conflict.level == level]
        unseen = [conflict for conflict in of_level if conflict not in seen]
        deck += luck.sample(unseen, size - (len(of_level) - len(unseen)))
    return deck[::-1]


def free_leaders(houses: Sequence[House], catalog: Catalog) -> list[str]:
    taken = {house.leader for house in houses}
    return [leader for leader in catalog.leaders if leader not in taken]


def choose_leader(scene: Scene, leader: str) -> None:
    state = scene.state
    if leader not in free_leaders(state.houses, scene.catalog):
        raise Refusal(Why.LEADER_UNAVAILABLE)
    scene.house.leader = leader
    scene.log.announce(events.LeaderChosen(state.turn.seat, leader))
    next_to_choose(scene)


def next_to_choose(scene: Scene) -> None:
    """In reverse turn order."""
    state = scene.state
    if waiting := [seat for seat in state.clockwise(state.first) if not state.houses[seat].leader]:
        scene.give_turn(waiting[-1])
    else:
        open_round(scene)
