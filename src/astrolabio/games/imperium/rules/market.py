"""The reveal turn, and buying from the row and the reserve."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Trigger
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules.effects import cards
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Board


def stock(board: Board) -> list[str]:
    return [*board.row, *[card for card, left in board.reserve.items() if left]]


def on_sale(board: Board, catalog: Catalog, budget: int) -> list[str]:
    prices = catalog.prices
    return [card for card in dict.fromkeys(stock(board)) if card in prices and prices[card] <= budget]


def reveal(scene: Scene) -> None:
    if scene.turn.acted:
        raise Refusal(Why.ALREADY_ACTED)
    scene.turn.revealing = scene.house.revealed = True
    cards.show_hand(scene, bonus=scene.house.council)
    scene.trigger(Trigger.REVEAL)


def buy(scene: Scene, card: str) -> None:
    house, board = scene.house, scene.state.board
    if not scene.turn.revealing:
        raise Refusal(Why.NOT_REVEALING)
    price = scene.catalog.prices.get(card)
    if price is None or card not in stock(board):
        raise Refusal(Why.NOT_FOR_SALE)
    if price > house.persuasion:
        raise Refusal(Why.TOO_DEAR, card=card, price=price, held=house.persuasion)
    house.persuasion -= price
    cards.acquire(scene, card, price)
    scene.trigger(Trigger.BUY)


def clean_up(scene: Scene) -> None:
    """Persuasion is never kept."""
    house = scene.house
    house.persuasion = 0
    house.discards += house.in_play
    house.in_play = ()
