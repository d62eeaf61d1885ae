"""What each piece of the board is drawn from. An update leaves out those whose facts have not changed."""

from functools import cached_property

from astrolabio.games.imperium import moves
from astrolabio.games.imperium.content.types import Space
from astrolabio.games.imperium.screen.controls import Controls
from astrolabio.games.imperium.screen.lighting import Lighting
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import Icon
from astrolabio.widgets.ahead import Case
from astrolabio.widgets.steady import digest_of


class Facts:
    def __init__(self, controls: Controls, lighting: Lighting) -> None:
        self.controls, self.pairs = controls, lighting.pairs
        self.view, self.board, self.catalog = controls.view, controls.view.board, controls.catalog

    def house(self, house: House) -> object:
        hand = None if house.automaton else self.view.hands[house.seat]
        badges = (house.seat == self.view.first, house.seat == self.board.mentat)
        return house, hand and (hand.hand_size, hand.intrigue_count), badges

    def region(self, icon: Icon) -> object:
        factions = [faction for faction in self.catalog.tracks if faction.value == icon.value]
        track = [(self.controls.levels(each), self.board.alliances.get(each)) for each in factions]
        return track, [self._space(space) for space in self.catalog.regions[icon]]

    def conflict(self) -> object:
        forces = [(house.fighters, house.swords, house.strength) for house in self.view.houses]
        return self.board.conflicts, self.view.round, forces

    def market(self) -> object:
        board, controls = self.board, self.controls
        purse = controls.buying and controls.house and controls.house.persuasion
        piles = (self.view.imperium_deck_size, len(board.intrigue_discards))
        return board.row, board.reserve, piles, purse, controls.choices(moves.Buy)

    def hand(self, house: House) -> object:
        playable = (self.pairs, self.controls.choices(moves.PlayIntrigue))
        return house.seat, self.view.hands[house.seat], len(house.discards), playable

    def reading(self, case: Case) -> object:
        """What is only read changes seldom. What is to be confirmed is played ahead on the whole view."""
        controls = self.controls
        match list(case.items()):
            case [("space", str(space))]:
                return self._space(self.catalog.spaces[space])
            case [("card", str(card))] if controls.house:
                return controls.house.leader, controls.placing, bool(controls.ways(card, None))
            case [("intrigue", str(card))] if why_not := controls.why_not_play(card):
                return why_not
        return self._everything

    def _space(self, space: Space) -> object:
        board, controls = self.board, self.controls
        there = (board.agents.get(space.id), board.control.get(space.id), board.piles.get(space.id))
        cards = [card for card, reached in self.pairs if reached == space.id]
        return there, controls.placing and (cards, controls.why_closed(space))

    @cached_property
    def _everything(self) -> str:
        return digest_of(self.view, list(self.controls.page.choices))
