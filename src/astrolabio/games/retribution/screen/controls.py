"""The controls that the templates draw, and `Controls`, which puts them together."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, OrderKind, Use, Withdraw
from astrolabio.games.retribution.rules.powers import role_undertaker, side_undertaker
from astrolabio.games.retribution.secrecy.redeal import imagine
from astrolabio.games.retribution.state import Player, State
from astrolabio.games.retribution.terms import Item, Room
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Page

GamePage = Page[AnyMove, View]


@dataclass(frozen=True)
class Offer:
    label: str
    move: AnyMove
    chosen: bool = False
    why_not: str | None = None
    voters: tuple[int, ...] = ()
    # Why it would be a waste, which the player must confirm.
    warning: str = ""


@dataclass(frozen=True)
class Control:
    """An "order" is a drop-down that is saved when it changes. An "action" is one with a button."""

    id: str
    kind: Literal["order", "action", "buttons"]
    label: str
    offers: list[Offer]
    note: str = ""
    # Until it is given, the player is reminded of it.
    expected: bool = False
    button: str = ""
    # What takes an order back.
    none: Offer | None = None
    # When it can no longer be used, if the table's clock says.
    until: datetime | None = None

    @property
    def why_not(self) -> str | None:
        """Why none of it can be used, if so."""
        reasons = [offer.why_not for offer in self.offers]
        return reasons[0] if reasons and all(reasons) and not self.given else None

    @property
    def given(self) -> bool:
        return any(offer.chosen for offer in self.offers)

    @property
    def pending(self) -> bool:
        return self.expected and not self.given and not self.why_not


class Controls:
    """What a living seat can do now, and why it cannot do the rest."""

    def __init__(self, page: GamePage, me: Player) -> None:
        self.page = page
        self.view = page.view
        self.board = page.view.board
        self.me = me
        self.content: Content = page.game.content
        self.catalog = catalog_of(page.game)
        self.say = page.voice.say
        self.name = page.voice.name

    @cached_property
    def _imagined(self) -> State:
        return imagine(self.catalog, self.view, self.me, Dice("screen").draw("state"))

    def _copy_of_state(self) -> State:
        state = self._imagined
        return State(
            copy(state.board),
            list(map(copy, state.players)),
            copy(state.team),
            copy(state.hidden),
            state.waiting,
        )

    def why_not(self, move: AnyMove) -> str | None:
        """Tries the move on a redeal, which refuses the same moves as the real state."""
        if move in self.page.choices:
            return None
        try:
            self.page.game.apply(self._copy_of_state(), self.me.seat, move, Dice("screen"), Log())
        except Refusal as refusal:
            return self.page.voice.explain(refusal)
        return None

    def offer(self, label: str, move: AnyMove, chosen: bool = False) -> Offer:
        return Offer(label, move, chosen, None if chosen else self.why_not(move), warning=self._waste(move))

    def _waste(self, move: AnyMove) -> str:
        """Judged only by what the player knows."""
        me = self.me
        match move:
            case Use(Item.MEDKIT, me.seat) if me.vote == me.full_vote:
                return self.say("screen.waste.medkit")
            case Use(Item.SHIELD) if me.shielded_until > self.board.turn:
                return self.say("screen.waste.shield")
            case Use(Item.SIDE_SCANNER, int(seat)) if side_undertaker.knows(me, seat):
                return self.say("screen.waste.scanner", seat=seat)
            case Use(Item.ROLE_SCANNER, int(seat)) if role_undertaker.knows(me, seat):
                return self.say("screen.waste.scanner", seat=seat)
        return ""

    def until(self, mark: str) -> datetime | None:
        return self.page.next_mark_at if self.page.prompt.mark_name == mark else None

    def seats(
        self, seats: Iterable[int], move: Callable[[int], AnyMove], chosen: int | None = None
    ) -> list[Offer]:
        return [self.offer(self.name("seat", seat), move(seat), seat == chosen) for seat in seats]

    def rooms(
        self, rooms: Iterable[Room], move: Callable[[Room], AnyMove], chosen: Room | None = None
    ) -> list[Offer]:
        return [self.offer(self.name("room", room), move(room), room is chosen) for room in rooms]

    def order(
        self,
        key: str,
        offers: Iterable[Offer],
        blank: OrderKind | AnyMove,
        note: str = "",
        expected: bool = True,
    ) -> Control:
        """Worded by the phrases `screen.order.<key>` and `screen.order.<key>.none`."""
        listed = list(offers)
        nothing = Withdraw(blank) if isinstance(blank, OrderKind) else blank
        none = Offer(self.say(f"screen.order.{key}.none"), nothing, not any(offer.chosen for offer in listed))
        return Control(key, "order", self.say(f"screen.order.{key}"), listed, note, expected, none=none)

    def buttons(self, key: str, offers: Iterable[Offer], note: str = "", expected: bool = False) -> Control:
        return Control(key, "buttons", self.say(f"screen.order.{key}"), list(offers), note, expected)

    def action(
        self,
        key: str,
        offers: Iterable[Offer],
        note: str = "",
        expected: bool = False,
        until: datetime | None = None,
    ) -> Control:
        label, button = self.say(f"screen.order.{key}"), self.say(f"screen.order.{key}.do")
        return Control(key, "action", label, list(offers), note, expected, button, until=until)

    @cached_property
    def others(self) -> list[int]:
        return self.by_name(seat for seat in self.board.living if seat != self.me.seat)

    @cached_property
    def foes(self) -> list[int]:
        friends = self.view.team.members if self.view.team else ()
        return [seat for seat in self.others if seat not in friends]

    def by_name(self, seats: Iterable[int]) -> list[int]:
        return sorted(seats, key=lambda seat: self.name("seat", seat).casefold())

    def cost(self, price: int) -> str:
        if not price:
            return self.say("screen.cost.free")
        if price > self.me.vote:
            return self.say("screen.cost.beyond", price=price, vote=self.me.vote)
        return self.say("screen.cost.paid", price=price, left=self.me.vote - price)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
