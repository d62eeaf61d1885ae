"""The board on screen."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.spacefactions.content.board import sides_for
from astrolabio.games.spacefactions.content.catalog import Catalog, own_catalog
from astrolabio.games.spacefactions.content.grid import ROW, cell_name
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, GiveCard, Ready, TakeBack, TrustFortune
from astrolabio.games.spacefactions.rules import drafts, launching
from astrolabio.games.spacefactions.rules.ending import rounds_left
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.screen import diagrams, suggestions
from astrolabio.games.spacefactions.screen.chart import BOTTOM_SIDE, Chart
from astrolabio.games.spacefactions.screen.controls import Controls
from astrolabio.games.spacefactions.screen.deploying import Deploying
from astrolabio.games.spacefactions.screen.history import History
from astrolabio.games.spacefactions.screen.layout import Traces
from astrolabio.games.spacefactions.screen.lessons import lessons
from astrolabio.games.spacefactions.screen.lighting import Lighting
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.terms import Cell
from astrolabio.games.spacefactions.text import tally
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Lesson, Page, Screen

_BUTTONS = {"end_turn": EndTurn(), "take_back": TakeBack(), "fortune": TrustFortune(), "ready": Ready()}


class BattleScreen(Screen[AnyMove, View]):
    accent = "#6fd6e8"
    setup_phases = ("deployment",)

    def board(self, page: Page[AnyMove, View]) -> Markup:
        catalog, view = _catalog(page.game), page.view
        history = History(page)
        controls = _controls(page) if history.shown is None else None
        lighting = controls and Lighting(controls)
        deploying = Deploying(page)
        earlier, latest = _traces(view, history, controls)
        chart = Chart(catalog, BOTTOM_SIDE if page.seat is None else view.factions[page.seat].side)
        spots = lighting.spots() if lighting else deploying.spots()
        return self.render(
            "board.html",
            page.voice,
            page=page,
            view=view,
            catalog=catalog,
            chart=chart,
            close_up=chart.close_up(_to_touch(spots, controls, latest)),
            layout=history.layout(),
            earlier=earlier,
            latest=latest,
            spots=spots,
            history=history,
            controls=controls,
            lighting=lighting,
            deploying=deploying,
            tally=tally,
            rounds_left=rounds_left(known_state(view)) + 1,
            moves=_BUTTONS,
            cards_to_give=[move for move in page.choices if isinstance(move, GiveCard)],
        )

    def heading(self, page: Page[AnyMove, View]) -> str:
        view = page.view
        if not view.round:
            return super().heading(page)
        return page.voice.say("screen.round", round=view.round, last=view.last_round)

    def wanted(self, page: Page[AnyMove, View]) -> str:
        turn = page.view.turn
        if turn is None:
            return page.voice.say("screen.wanted.deploy")
        scene = Scene(_catalog(page.game), known_state(page.view))
        if launching.awaiting_card(scene.turn):
            return page.voice.say("screen.wanted.card")
        if launching.must_launch(scene):
            return page.voice.say("screen.wanted.launch")
        if Controls(page, scene).exhausted and EndTurn() in page.choices:
            return page.voice.say("screen.wanted.end")
        return page.voice.say("screen.wanted.move" if scene.turn.acted or turn.roll else "screen.wanted.any")

    def decided_by(self, page: Page[AnyMove, View]) -> str:
        return tally.verdict(page)

    def lessons(self, page: Page[AnyMove, View]) -> Iterable[Lesson]:
        return () if "turn" in page.picks else lessons(_catalog(page.game), page, _controls(page))

    def describe_move(self, move: AnyMove, page: Page[AnyMove, View]) -> str:
        return suggestions.instruction(move, page)

    def seat_label(self, options: Any, players: int, seat: int, voice: Voice) -> str:
        return voice.say("screen.side", side=sides_for(players)[seat])

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("cover.html", voice, chart=Chart(own_catalog()))

    def correction_choices(self, field: str, page: Page[AnyMove, View]) -> Mapping[Any, str]:
        catalog = _catalog(page.game)
        if field == "cell":
            return {
                cell: cell_name(cell) for cell in sorted(catalog.board.side_of, key=lambda cell: cell % ROW)
            }
        return {card: page.voice.name("card", card) for card in catalog.cards} if field == "card" else {}

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        return {
            "diagram": partial(self._diagram, voice),
            "card_list": lambda: self.render("card_list.html", voice, chart=Chart(_catalog(game))),
        }

    def _diagram(self, voice: Voice, name: str, caption: str) -> Markup:
        """On our own board and cards, whatever a pack has changed: the examples are laid out for them."""
        chart, corners = Chart(own_catalog()), diagrams.corners(name)
        return self.render(
            "diagram.html",
            voice,
            chart=chart,
            window=chart.window(*corners) if corners else None,
            frames=diagrams.frames(own_catalog(), name),
            caption=caption,
        )


def _catalog(game: AnyGame) -> Catalog:
    assert isinstance(game, SpaceFactions)
    return game.catalog


def _controls(page: Page[AnyMove, View]) -> Controls | None:
    turn = page.view.turn
    if turn is None or not page.choices:
        return None
    return Controls(page, Scene(_catalog(page.game), known_state(page.view)))


def _to_touch(spots: list[Spot], controls: Controls | None, latest: Traces) -> list[Cell]:
    """The cells that a phone zooms in on: those that the next tap chooses from, if it is limited."""
    if controls is not None and controls.offer is not None:
        return [*controls.offer.arrow.path, *controls.offer.targets]
    if not any(spot.move for spot in spots):
        return []
    lit = [spot.cell for spot in spots if spot.move or spot.kind in ("picked", "target")]
    # A launch that is forced by a loss must not hide that loss.
    unasked = controls is not None and controls.must_launch and "ship" not in controls.page.picks
    return [*lit, *(wreck.cell for wreck in latest.wrecks if unasked)]


def _traces(view: View, history: History, controls: Controls | None) -> tuple[Traces, Traces]:
    """The arrows and wrecks to draw faint, and those to draw bright."""
    if history.shown is not None:
        return Traces(), Traces.of(history.shown.events)
    now = Traces.of([*history.current, *drafts.as_told(view.turn.drafts if view.turn else ())])
    if controls is not None and controls.offer is not None:
        return now, Traces([controls.offer.arrow])
    recent = Traces.of(event for turn in history.recent for event in turn.events)
    return (
        (recent, now)
        if now.arrows or (controls and controls.ship and not controls.must_launch)
        else (Traces(), recent)
    )
