"""The reveal turn, and buying from the row and the reserve."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import Trigger
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import cards
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.table import Board


def in_stock(board: Board, card: str) -> bool:
    return card in board.row or bool(board.reserve.get(card))


def on_sale(board: Board, catalog: Catalog, budget: int) -> list[str]:
    prices, found = catalog.prices, []
    for card in board.row:
        if prices[card] <= budget and card not in found:
            found.append(card)
    for card, left in board.reserve.items():
        if left and card in prices and prices[card] <= budget:
            found.append(card)
    return found


def reveal(play: Play) -> None:
    if play.turn.space or play.turn.revealing:
        raise Refusal(Why.ALREADY_ACTED)
    play.turn.revealing = play.house.revealed = True
    cards.show_hand(play, bonus=play.house.council)
    play.trigger(Trigger.REVEAL)


def buy(play: Play, card: str) -> None:
    house, board = play.house, play.state.board
    if not play.turn.revealing:
        raise Refusal(Why.NOT_REVEALING)
    price = play.catalog.prices.get(card)
    if price is None or not in_stock(board, card):
        raise Refusal(Why.NOT_FOR_SALE)
    if price > house.persuasion:
        raise Refusal(Why.TOO_DEAR, card=card, price=price, held=house.persuasion)
    house.persuasion -= price
    cards.acquire(play, card, price)
    play.trigger(Trigger.BUY)


def clean_up(play: Play) -> None:
    """Persuasion is never kept."""
    house = play.house
    house.persuasion = 0
    house.discards += house.in_play
    house.in_play = ()
