"""What nobody should miss, for under the line on top."""

from collections.abc import Iterator

from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page


def alerts(page: Page[AnyMove, View]) -> Iterator[str]:
    view, say = page.view, page.voice.say
    if view.turn == DESIGN:
        return
    if view.turn == view.turn_limit:
        yield say("screen.alert.last_turn")
    elif view.turn + 1 == view.turn_limit:
        yield say("screen.alert.last_but_one")
    if view.ledger is None or not page.choices:
        return
    if not view.own_planets:
        yield say("screen.alert.landless")
    if raided := {raid.planet for raid in view.ledger.raids if raid.turn == view.turn - 1}:
        key = "screen.alert.raided" if len(raided) == 1 else "screen.alert.raided_many"
        yield say(key, count=len(raided), planet=min(raided))
