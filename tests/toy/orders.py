"""Typed orders for Vaults: "Pruebo el 3 con Ana" or "Try 3 on Ana", and "Retiro" or "Withdraw"."""

import re

from astrolabio.engine import Refusal
from astrolabio.forum.markup.parser import parse
from astrolabio.forum.markup.tree import own_words
from astrolabio.forum.reading.orders import Chatter, Doubt, Order, Orders
from tests.toy.game import Guess, Why, Withdraw

GUESS = re.compile(r"(?:pruebo el|try) ([0-9]) (?:con|on) (.+?)\.?", re.IGNORECASE)
WITHDRAW = re.compile(r"(?:retiro|withdraw)\.?", re.IGNORECASE)


class VaultOrders(Orders):
    def understand(self, message, context):
        lines = own_words(parse(message, context.names)).splitlines()
        return [self.reading(line.strip(), context) for line in lines if line.strip()]

    def reading(self, line, context):
        guess = GUESS.fullmatch(line)
        if not guess and not WITHDRAW.fullmatch(line):
            return Chatter(line)
        try:
            return Order(line, self.clean_form(self.moves(line, context)[0], context))
        except Refusal as refusal:
            seats = [context.seats.find(name)[0] for name in context.seats.candidates(guess[2])]
            guesses = [self.clean_form(Guess(seat, int(guess[1])), context) for seat in seats]
            return Doubt(line, refusal, tuple(guesses))

    def moves(self, clean, context):
        if WITHDRAW.fullmatch(clean):
            return [Withdraw()]
        guess = GUESS.fullmatch(clean)
        seats = context.seats.find(guess[2]) if guess else []
        if len(seats) != 1:
            raise Refusal(Why.NO_SUCH_VAULT)
        return [Guess(seats[0], int(guess[1]))]

    def clean_form(self, move, context):
        if isinstance(move, Withdraw):
            return context.voice.say("order.withdraw")
        return context.voice.say("order.guess", digit=move.digit, target=move.target)
