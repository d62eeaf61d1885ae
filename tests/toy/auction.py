"""Auction, a toy game with every usual kind of secret: a deck, hands, purses and sealed bids.

Each round every seat seals a bid, and the highest pays it and draws a card. A seat can also pay to peek
at the deck, or tip the auctioneer in public. Neither view nor redeal remembers a peek or a tip.
"""

from enum import StrEnum, auto

from msgspec import Struct

from astrolabio.engine import Event, Game, Move, Onlooker, Outcome, Preset, Prompt, Refusal, Secret
from astrolabio.engine.codec import clone

CARDS = range(10, 40)
BIDS = range(4)
ROUNDS = 5


class Bid(Move, frozen=True):
    coins: int


class Tip(Move, frozen=True):
    aside = True
    coins: int


class Peek(Move, frozen=True):
    aside = True


class Drew(Event, frozen=True):
    seat: int
    card: int


class Peeked(Event, frozen=True):
    card: int


class Tipped(Event, frozen=True):
    seat: int
    coins: int


class Opened(Event, frozen=True):
    seat: int
    coins: int


class Omen(Event, frozen=True):
    number: int


class Why(StrEnum):
    NO_SUCH_AMOUNT = auto()


class State(Struct):
    deck: list[int]
    hands: list[list[int]]
    purses: list[int]
    bids: list[int | None]
    # Rolled afresh each round, and never shown.
    fate: int
    round: int = 1


class View(Struct, frozen=True):
    round: int
    hands: tuple[tuple[int, ...] | int, ...]
    purse: int | None
    bid: int | None


def rival_of(state, seat):
    return (seat + 1) % len(state.hands)


def another_deck(state, seat, draw):
    state.deck = draw.shuffled(state.deck)
    return True


def another_hand(state, seat, draw):
    hand = state.hands[rival_of(state, seat)]
    hand[0], state.deck[0] = state.deck[0], hand[0]
    return True


def another_purse(state, seat, draw):
    state.purses[rival_of(state, seat)] += 7
    return True


def another_bid(state, seat, draw):
    rival = rival_of(state, seat)
    if state.bids[rival] is not None:
        state.bids[rival] = draw.pick(BIDS)
    return True


def another_fate(state, seat, draw):
    state.fate = draw.die()
    return True


class Auction(Game):
    id, name = "auction", "Auction"
    min_players, max_players = 2, 4
    state_type, view_type, refusals = State, View, Why
    move_type = Bid | Tip | Peek
    event_type = Drew | Peeked | Tipped | Opened | Omen
    presets = (Preset("usual", 3),)
    secrets = (
        Secret("deck", another_deck, (Drew, Peeked)),
        Secret("hands", another_hand, ()),
        Secret("purses", another_purse, ()),
        Secret("bids", another_bid, (Opened,)),
        Secret("fate", another_fate, ()),
    )

    def setup(self, seats, options, dice, log):
        deck, fate = dice.draw("deck").shuffled(CARDS), dice.draw("fate").die()
        state = State(deck, [[] for _ in range(seats)], [20] * seats, [None] * seats, fate)
        for seat in range(seats):
            self.deal(state, seat, log)
        return state

    def deal(self, state, seat, log):
        state.hands[seat].append(state.deck.pop())
        log.tell(seat, Drew(seat, state.hands[seat][-1]))

    def prompt(self, state):
        return Prompt("round", state.round, tuple(seat for seat, bid in enumerate(state.bids) if bid is None))

    def choices(self, state, seat):
        return [*map(Bid, BIDS), Tip(1), Tip(2), Peek()]

    def apply(self, state, seat, move, dice, log):
        if move not in self.choices(state, seat):
            raise Refusal(Why.NO_SUCH_AMOUNT)
        match move:
            case Peek():
                state.purses[seat] -= 1
                log.tell(seat, Peeked(state.deck[-1]))
            case Tip():
                state.purses[seat] -= move.coins
                log.announce(Tipped(seat, move.coins))
            case Bid():
                state.bids[seat] = move.coins
                self.after_a_bid(state, seat, move, log)
                if None not in state.bids:
                    self.close(state, dice, log)

    def after_a_bid(self, state, seat, bid, log):
        pass

    def expire(self, state, dice, log):
        self.close(state, dice, log)

    def close(self, state, dice, log):
        bids = [bid or 0 for bid in state.bids]
        for seat, bid in enumerate(bids):
            log.announce(Opened(seat, bid))
        winner = bids.index(max(bids))
        state.purses[winner] -= bids[winner]
        self.deal(state, winner, log)
        log.announce(Omen(dice.draw("omen").die()))
        state.fate, state.bids, state.round = dice.draw("fate").die(), [None] * len(bids), state.round + 1

    def view(self, state, viewer):
        hands = tuple(
            tuple(hand) if viewer in (seat, Onlooker.MASTER) else len(hand)
            for seat, hand in enumerate(state.hands)
        )
        own = (state.purses[viewer], state.bids[viewer]) if isinstance(viewer, int) else (None, None)
        return View(state.round, hands, *own)

    def redeal(self, state, seat, dice):
        dealt, draw = clone(state), dice.draw("redeal")
        dealt.deck, dealt.fate = draw.shuffled(sorted(set(CARDS) - set(state.hands[seat]))), draw.die()
        for other, hand in enumerate(state.hands):
            if other != seat:
                dealt.hands[other] = [dealt.deck.pop() for _ in hand]
                dealt.purses[other] = draw.die(20)
                dealt.bids[other] = None if state.bids[other] is None else draw.pick(BIDS)
        return dealt

    def outcome(self, state):
        most = max(map(len, state.hands))
        winners = tuple(seat for seat, hand in enumerate(state.hands) if len(hand) == most)
        return Outcome(winners, "cards") if state.round > ROUNDS else None

    def heuristic(self, sight):
        return sight.luck.pick(sight.choices)
