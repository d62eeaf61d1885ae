"""What is lit on the page, what is dim and why, for one viewer and their picks."""

from typing import NamedTuple, TypeVar

from astrolabio.engine import Refusal
from astrolabio.games.imperium import moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Space
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import agents, intrigues
from astrolabio.games.imperium.rules.combat import rank
from astrolabio.games.imperium.rules.effects.conditions import shortfall
from astrolabio.games.imperium.rules.effects.pending import owes_an_answer
from astrolabio.games.imperium.terms import TROOP_STRENGTH, Faction, Icon, Phase
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page

M = TypeVar("M", bound=AnyMove)


class Touch(NamedTuple):
    """What touching something does: plays a move, follows a link, or says why not."""

    move: AnyMove | None = None
    link: str = ""
    why_not: str = ""
    look: str = ""


class Controls:
    def __init__(self, page: Page[AnyMove, View], catalog: Catalog) -> None:
        self.page, self.catalog, self.view = page, catalog, page.view
        self.house = None if page.seat is None else page.view.houses[page.seat]
        self.hand = None if page.seat is None else page.view.hands[page.seat]
        self.placements = self.choices(moves.SendAgent)
        self.placing = bool(self.choices(moves.Reveal))
        self.buying = page.must_act and page.view.turn.revealing
        card = page.picks.get("card")
        self.card = card if self.hand and card in self.hand.cards else None
        self.space = catalog.spaces.get(page.picks.get("space"))

    def choices(self, kind: type[M]) -> list[M]:
        return [move for move in self.page.choices if isinstance(move, kind)]

    def ways(self, card: str | None, space: Space | None) -> list[moves.SendAgent]:
        """The placements with this card, at this space, or both."""
        return [m for m in self.placements if card in (None, m.card) and (not space or m.space == space.id)]

    @property
    def first_icon_reached(self) -> Icon | None:
        reached = {self.catalog.spaces[move.space].icon for move in self.ways(self.card, None)}
        return next((icon for icon in Icon if icon in reached), None)

    def touch_space(self, space: Space) -> Touch:
        link = self.page.link(space=None if space is self.space else space.id)
        if not self.placing:
            return Touch(link=link, look="picked" * (space is self.space))
        ways = self.ways(self.card, space)
        if not ways:
            why_not = self._why_closed(space, self.card)
            if space is self.space:
                return Touch(None, link, why_not, "picked")
            return Touch(why_not=why_not, look="shut") if self.card else Touch(None, link, why_not, "shut")
        if self.card and len(space.deals) == 1:
            return Touch(ways[0], look="lit")
        return Touch(link=link, look="picked" if space is self.space else "lit" if self.card else "open")

    def touch_card(self, card: str) -> Touch:
        if card == self.card:
            return Touch(link=self.page.fresh_link(), look="picked")
        link = self.page.fresh_link(card=card)
        if not self.placing:
            return Touch(link=link)
        if self.space and not self.card and (ways := self.ways(card, self.space)):
            single = len(self.space.deals) == 1
            return Touch(ways[0], look="lit") if single else Touch(link=self.page.link(card=card), look="lit")
        return Touch(link=link, look="open" if self.ways(card, None) and not self.space else "")

    def _why_closed(self, space: Space, card: str | None) -> str:
        house, voice = self.view.houses[self.view.turn.seat], self.page.voice
        if not house.agents:
            return voice.explain(Refusal(Why.NO_AGENT))
        refusal = agents.obstacle(space, house, self.view.board, self.catalog)
        if refusal := refusal or shortfall(house, space.deals[0].pay):
            return voice.explain(refusal)
        if card:
            return voice.explain(Refusal(Why.WRONG_ICON, card=card, icon=space.icon))
        return voice.say("screen.no_card_reaches", icon=space.icon)

    def about_space(self, space: Space, touch: Touch) -> str:
        """What is on it now, in words."""
        board, say, said = self.view.board, self.page.voice.say, []
        if board.piles.get(space.id):
            said.append(say("screen.pile", n=board.piles[space.id]))
        if space.id in board.control:
            said.append(say("screen.controlled", seat=board.control[space.id]))
        if touch.why_not:
            said.append(touch.why_not)
        elif space.id in board.agents:
            said.append(say("screen.occupied", seat=board.agents[space.id]))
        return " ".join(said)

    def levels(self, faction: Faction) -> tuple[int, ...]:
        return tuple(house.influence[faction] for house in self.view.houses)

    def about_track(self, faction: Faction) -> str:
        say, ally = self.page.voice.say, self.view.board.alliances.get(faction)
        levels = [say("screen.influence", seat=seat, n=n) for seat, n in enumerate(self.levels(faction))]
        return " ".join([*levels, say("screen.no_ally") if ally is None else say("screen.ally", seat=ally)])

    def purchase(self, card: str) -> Touch:
        if moves.Buy(card) in self.page.choices:
            return Touch(moves.Buy(card), look="lit")
        price = self.catalog.prices.get(card)
        if price is None or self.view.board.reserve.get(card) == 0:
            refusal = Refusal(Why.NOT_FOR_SALE)
        elif not (self.buying and self.house):
            refusal = Refusal(Why.NOT_REVEALING)
        elif price > self.house.persuasion:
            refusal = Refusal(Why.TOO_DEAR, card=card, price=price, held=self.house.persuasion)
        else:
            refusal = Refusal(Why.ANSWER_FIRST)
        return Touch(why_not=self.page.voice.explain(refusal), look="shut" * self.buying)

    def scheme(self, card: str) -> Touch:
        if moves.PlayIntrigue(card) in self.page.choices:
            return Touch(moves.PlayIntrigue(card), look="open")
        view = self.view
        house = self.house or view.houses[view.turn.seat]
        refusal = intrigues.obstacle(card, view.phase, house, view.board, self.catalog)
        if refusal is None:
            mine = self.page.must_act
            refusal = Refusal(Why.ANSWER_FIRST) if mine else Refusal(Why.OTHERS_TURN, seat=view.turn.seat)
        return Touch(why_not=self.page.voice.explain(refusal))

    def if_revealed(self) -> tuple[int, int]:
        """The persuasion and swords that are printed on the hand, with those already gained."""
        if not (self.house and self.hand):
            return 0, 0
        cards = [self.catalog.cards[card] for card in self.hand.cards]
        persuasion = self.house.persuasion + self.house.council + sum(card.persuasion for card in cards)
        return persuasion, self.house.swords + sum(card.swords for card in cards)

    def strength_after(self, troops: int) -> int:
        house = self.view.houses[self.view.turn.seat]
        return TROOP_STRENGTH * (house.fighters + troops) + house.swords if house.fighters + troops else 0

    def standings(self) -> dict[int, int]:
        """The rewards, were the combat fought now."""
        return rank({house.seat: house.strength for house in self.view.houses}, len(self.view.hands))

    @property
    def task(self) -> str:
        """What the seat whose turn it is has to do, as the last part of a phrase's key."""
        turn = self.view.turn
        if owes_an_answer(turn):
            return "answer"
        if self.view.phase is not Phase.TURNS:
            return self.view.phase.value
        if turn.revealing:
            return "buy" if self.choices(moves.Buy) else "finish"
        if turn.space:
            return "deploy" if len(self.choices(moves.EndTurn)) > 1 else "finish"
        return "place" if self.placements else "reveal"
