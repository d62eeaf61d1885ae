"""Positions to test from. Seat 0 goes first, and no house has a leader unless a test gives it one."""

from collections import Counter

import pytest

from astrolabio import Match, Refusal
from astrolabio.engine.registry import load_game
from astrolabio.games.imperium.content.types import Deck
from astrolabio.games.imperium.moves import EndTurn, Resolve, Reveal, SendAgent
from astrolabio.games.imperium.state import Hand, Turn
from astrolabio.games.imperium.terms import TROOPS, Faction, Phase

GAME = load_game("imperium")
CATALOG = GAME.catalog
THRONE, GUILD, SISTERHOOD, NOMADS = Faction

# Reaches every space, and gives nothing as an agent.
ANYWHERE = "safe_conduct"
# Reaches no space, and reveals 2 persuasion.
FILLER = "harangue"
# Cannot be played before the end. Holding it keeps a turn from closing.
BLUFF = "armed_peace"
ROW = ("tracker", "confessor", "duellist", "storm_riders", "dowager")
ONE_TURN_AT_A_TIME = {"reveal_at_once": False, "standing_orders": False}


class Position:
    def __init__(self, players=3, conflict="border_brawl", seed=0, game=GAME, **options):
        self.match = Match.new(game, players, seed, {"random_leaders": True, **ONE_TURN_AT_A_TIME, **options})
        state = self.state = self.match.state
        state.first, state.turn, state.phase = 0, Turn(0), Phase.TURNS
        state.board.conflicts, state.board.row = (conflict,), ROW
        state.conflict_deck = ["succession_war", "deserters", "well_war"]
        state.imperium_deck = ["obelisk"] * 9
        state.intrigue_deck = ["land_deeds"] * 9
        for seat in range(players):
            state.houses[seat].leader = None
            state.houses[seat].points = 0
            self.deal(seat, ANYWHERE, ANYWHERE, ANYWHERE)
        self.seed = seed
        self.reopen()

    def reopen(self):
        """Starts a match from the position as it now stands, so that its prompt reflects it."""
        self.match = Match.new(self.match.game, self.match.players, self.seed, position=self.state)
        self.state = self.match.state
        return self

    def house(self, seat=0):
        return self.state.houses[seat]

    def hand(self, seat=0):
        return self.state.hands[seat]

    @property
    def board(self):
        return self.state.board

    @property
    def acting(self):
        return self.state.turn.seat

    def deal(self, seat, *cards, deck=(FILLER,) * 10, discards=(), in_play=(), intrigues=()):
        self.state.hands[seat] = Hand(list(deck), list(cards), list(intrigues))
        self.give(seat, discards=tuple(discards), in_play=tuple(in_play))
        return self.give(seat, cards=(*cards, *deck, *discards, *in_play))

    def give(self, seat=0, **goods):
        house = self.house(seat)
        for name, amount in goods.items():
            if name in tuple(Faction):
                house.influence[Faction(name)] = amount
            else:
                setattr(house, name, amount)
        house.supply = TROOPS - house.garrison - house.fighters
        return self

    def play(self, *moves):
        for move in moves:
            self.match.play(self.acting, move)
        return self

    def send(self, space, card=ANYWHERE, deal=0):
        return self.play(SendAgent(card, space, deal))

    def visit(self, space, troops=0):
        """A whole agent turn."""
        turn = self.state.turn
        self.send(space)
        return self.play(EndTurn(troops)) if self.state.turn is turn else self

    def answer(self, **fields):
        (move, *_) = [
            move
            for move in self.choices(Resolve)
            if all(getattr(move, name) == value for name, value in fields.items())
        ]
        return self.play(move)

    def choices(self, kind, seat=None):
        listed = self.match.choices(self.acting if seat is None else seat)
        return [move for move in listed if isinstance(move, kind)]

    def reveal_all(self):
        """Everybody who has not yet revealed does, and buys nothing."""
        conflicts = self.board.conflicts
        while self.state.phase is Phase.TURNS and self.board.conflicts == conflicts:
            self.play(Reveal() if self.choices(Reveal) else EndTurn())
        return self

    def refuses(self, move, why, seat=None):
        with pytest.raises(Refusal) as caught:
            self.match.play(self.acting if seat is None else seat, move)
        assert caught.value.code == why
        for language in ("es", "en"):
            assert self.match.explain(caught.value, language)

    def told(self, kind, viewer="master"):
        return [told.event for told in self.match.events(viewer) if isinstance(told.event, kind)]

    def goods(self, seat=0):
        house = self.house(seat)
        return house.solari, house.spice, house.water


def fight(*troops, conflict="border_brawl", players=None, **options):
    """A position whose seats have these troops in the conflict."""
    position = Position(players or len(troops), conflict, **options)
    for seat, fighters in enumerate(troops):
        position.give(seat, fighters=fighters)
    return position


def assert_conserved(state):
    board = state.board
    cards = Counter([*state.imperium_deck, *board.row]) + Counter(board.reserve)
    intrigues = Counter([*state.intrigue_deck, *board.intrigue_discards])
    for house, hand in zip(state.houses, state.hands, strict=False):
        assert sorted(house.cards) == sorted([*hand.deck, *hand.cards, *house.in_play, *house.discards])
        cards.update(house.cards + house.trashed)
        intrigues.update(hand.intrigues)
    box = CATALOG.deck(Deck.IMPERIUM) + CATALOG.deck(Deck.RESERVE)
    assert cards == Counter(box + CATALOG.deck(Deck.STARTING) * len(state.hands))
    assert intrigues == Counter(CATALOG.intrigue_deck())
    for house in state.houses:
        assert house.supply + house.garrison + house.fighters == 12
        counts = house.supply, house.garrison, house.fighters, house.agents, house.persuasion
        assert min(*counts, house.solari, house.spice, house.water) >= 0
