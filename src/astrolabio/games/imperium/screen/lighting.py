"""What each pick lights up. A touch only ever picks: a move is read first, and then confirmed."""

from collections.abc import Iterator

from astrolabio.games.imperium import moves
from astrolabio.games.imperium.screen.controls import Controls
from astrolabio.widgets import KEPT
from astrolabio.widgets.ahead import Case, Light


class Lighting:
    def __init__(self, controls: Controls) -> None:
        self.controls, self.link = controls, controls.page.fresh_link
        self.pairs = list(dict.fromkeys((move.card, move.space) for move in controls.placements))

    def space(self, space: str, classes: str) -> Iterator[Light]:
        link, cards = self.link(card=KEPT, space=space), [c for c, there in self.pairs if there == space]
        yield {"space": space}, _picked(classes, self.link(card=KEPT))
        for card in cards:
            yield {"card": card}, _look(classes, "lit", link)
        if cards:
            yield {"card": None}, _look(classes, "open", link)
        yield {}, _look(classes, "shut" * self.controls.placing, link)

    def card(self, card: str) -> Iterator[Light]:
        spaces = [space for held, space in self.pairs if held == card]
        alone, with_the_space = self.link(card=card), self.link(card=card, space=KEPT)
        yield {"card": card}, _picked("held", self.link())
        for space in spaces:
            yield {"space": space}, _look("held", "lit", with_the_space)
        if spaces:
            yield {"space": None}, _look("held", "open", alone)
        yield {}, _look("held", "", alone)

    def intrigue(self, card: str) -> Iterator[Light]:
        playable = moves.PlayIntrigue(card) in self.controls.page.choices
        yield {"intrigue": card}, _picked("scheme", self.link())
        yield {}, _look("scheme", "open" * playable, self.link(intrigue=card))

    def offer(self, card: str) -> Iterator[Light]:
        yield {"buy": card}, _picked("", self.link())
        yield {}, _look("", "lit", self.link(buy=card))

    def readings(self) -> Iterator[Case]:
        """The picks that put words of their own beside the hand, the most particular first."""
        controls = self.controls
        for move in controls.placements:
            if move != controls.ways(move.card, controls.catalog.spaces[move.space])[0]:
                yield {"card": move.card, "space": move.space, "deal": move.deal}
        yield from ({"card": card, "space": space} for card, space in self.pairs)
        yield from ({"buy": move.card} for move in controls.choices(moves.Buy))
        yield from ({"space": space} for space in controls.catalog.spaces)
        if controls.hand:
            yield from ({"intrigue": card} for card in dict.fromkeys(controls.hand.intrigues))
            yield from ({"card": card} for card in dict.fromkeys(controls.hand.cards))
        yield {}


def _look(classes: str, look: str, link: str) -> dict[str, str]:
    return {"class": f"touch {classes} {look}", "href": link}


def _picked(classes: str, link: str) -> dict[str, str]:
    return {**_look(classes, "picked", link), "aria-current": "true"}
