"""What is lit on the page, what is dim and why, for one viewer and their picks."""

from functools import cached_property
from typing import TypeVar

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
from astrolabio.games.imperium.screen.preview import Preview, preview
from astrolabio.games.imperium.terms import Faction, Phase
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page

M = TypeVar("M", bound=AnyMove)


class Controls:
    def __init__(self, page: Page[AnyMove, View], catalog: Catalog) -> None:
        self.page, self.catalog, self.view = page, catalog, page.view
        self.house = None if page.seat is None else page.view.houses[page.seat]
        self.hand = None if page.seat is None else page.view.hands[page.seat]
        self.placing = moves.Reveal() in page.choices
        self.buying = page.must_act and page.view.turn.revealing
        card, intrigue = page.picks.get("card"), page.picks.get("intrigue")
        self.card = card if self.hand and card in self.hand.cards else None
        self.intrigue = intrigue if self.hand and intrigue in self.hand.intrigues else None
        self.space = catalog.spaces.get(page.picks.get("space"))

    def at(self, page: Page[AnyMove, View]) -> "Controls":
        """The same controls, with that page's picks."""
        other = Controls(page, self.catalog)
        other.placements = self.placements
        return other

    @cached_property
    def placements(self) -> list[moves.SendAgent]:
        return self.choices(moves.SendAgent)

    @cached_property
    def picked(self) -> AnyMove | None:
        """The move that the picks add up to. It is shown in words, and waits to be confirmed."""
        picks = self.page.picks
        if self.card and self.space and (ways := self.ways(self.card, self.space)):
            return next((way for way in ways if way.deal == picks.number("deal")), ways[0])
        wanted: list[AnyMove] = [moves.Buy(picks.get("buy")), moves.PlayIntrigue(picks.get("intrigue"))]
        return next((move for move in wanted if move in self.page.choices), None)

    def preview(self, move: AnyMove) -> Preview:
        return preview(move, self.view, self.catalog, can_take_back=moves.TakeBack() in self.page.choices)

    def choices(self, kind: type[M]) -> list[M]:
        return [move for move in self.page.choices if isinstance(move, kind)]

    def ways(self, card: str | None, space: Space | None) -> list[moves.SendAgent]:
        """The placements with this card, at this space, or both."""
        return [m for m in self.placements if card in (None, m.card) and (not space or m.space == space.id)]

    def why_closed(self, space: Space) -> str:
        """Why no card in hand can send an agent there now. Nothing, if one can or none is to be sent."""
        if not self.placing or self.ways(None, space):
            return ""
        house, voice = self.view.houses[self.view.turn.seat], self.page.voice
        if not house.agents:
            return voice.explain(Refusal(Why.NO_AGENT))
        refusal = agents.obstacle(space, house, self.view.board, self.catalog)
        if refusal := refusal or shortfall(house, space.deals[0].pay):
            return voice.explain(refusal)
        return voice.say("screen.no_card_reaches", icon=space.icon)

    def about_space(self, space: Space) -> str:
        """What is on it now, in words."""
        board, say, said = self.view.board, self.page.voice.say, []
        if board.piles.get(space.id):
            said.append(say("screen.pile", n=board.piles[space.id]))
        if space.id in board.control:
            said.append(say("screen.controlled", seat=board.control[space.id]))
        if why_closed := self.why_closed(space):
            said.append(why_closed)
        elif space.id in board.agents:
            said.append(say("screen.occupied", seat=board.agents[space.id]))
        return " ".join(said)

    def levels(self, faction: Faction) -> tuple[int, ...]:
        return tuple(house.influence[faction] for house in self.view.houses)

    def about_track(self, faction: Faction) -> str:
        say, ally = self.page.voice.say, self.view.board.alliances.get(faction)
        levels = [say("screen.influence", seat=seat, n=n) for seat, n in enumerate(self.levels(faction))]
        return " ".join([*levels, say("screen.no_ally") if ally is None else say("screen.ally", seat=ally)])

    def why_not_buy(self, card: str) -> str:
        if moves.Buy(card) in self.page.choices:
            return ""
        price = self.catalog.prices.get(card)
        if price is None or self.view.board.reserve.get(card) == 0:
            refusal = Refusal(Why.NOT_FOR_SALE)
        elif not (self.buying and self.house):
            refusal = Refusal(Why.NOT_REVEALING)
        elif price > self.house.persuasion:
            refusal = Refusal(Why.TOO_DEAR, card=card, price=price, held=self.house.persuasion)
        else:
            refusal = Refusal(Why.ANSWER_FIRST)
        return self.page.voice.explain(refusal)

    def why_not_play(self, card: str) -> str:
        if moves.PlayIntrigue(card) in self.page.choices:
            return ""
        view = self.view
        house = self.house or view.houses[view.turn.seat]
        refusal = intrigues.obstacle(card, view.phase, house, view.board, self.catalog)
        if refusal is None:
            mine = self.page.must_act
            refusal = Refusal(Why.ANSWER_FIRST) if mine else Refusal(Why.OTHERS_TURN, seat=view.turn.seat)
        return self.page.voice.explain(refusal)

    def loss_by_ending(self) -> str:
        """The question to ask before a turn is ended with something still to be had. Usually none."""
        if self.house and self.choices(moves.Buy):
            return self.page.voice.say("screen.end_unspent", n=self.house.persuasion)
        if self.view.phase is Phase.REWARDS:
            return self.page.voice.say("screen.end_uncollected")
        return ""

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
