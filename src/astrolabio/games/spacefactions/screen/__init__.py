"""The board on screen."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.spacefactions.board import sides_for
from astrolabio.games.spacefactions.content import Box, own_box
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.grid import ROW, Cell, cell_name
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, GiveCard, Ready, TakeBack, TrustFortune
from astrolabio.games.spacefactions.rules import drafts, launching
from astrolabio.games.spacefactions.rules.count import standing
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.screen import diagrams, suggestions
from astrolabio.games.spacefactions.screen.acting import Acting
from astrolabio.games.spacefactions.screen.chart import BOTTOM_SIDE, Chart
from astrolabio.games.spacefactions.screen.deploying import Deploying
from astrolabio.games.spacefactions.screen.history import History
from astrolabio.games.spacefactions.screen.lessons import lessons
from astrolabio.games.spacefactions.screen.lighting import Lighting
from astrolabio.games.spacefactions.screen.scene import Traces
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.view import View, known_state
from astrolabio.widgets import Lesson, Page, Screen

_BUTTONS = {"end_turn": EndTurn(), "take_back": TakeBack(), "fortune": TrustFortune(), "ready": Ready()}


class BattleScreen(Screen[AnyMove, View]):
    accent = "#6fd6e8"

    def board(self, page: Page[AnyMove, View]) -> Markup:
        box, view = _box(page.game), page.view
        history = History(page)
        acting = _acting(page) if history.shown is None else None
        lighting = acting and Lighting(acting)
        deploying = Deploying(page)
        earlier, latest = _traces(view, history, acting)
        chart = Chart(box, BOTTOM_SIDE if page.seat is None else view.factions[page.seat].side)
        spots = lighting.spots() if lighting else deploying.spots()
        return self.render(
            "board.html",
            page.voice,
            page=page,
            view=view,
            box=box,
            chart=chart,
            close_up=chart.close_up(_to_touch(spots, acting, latest)),
            scene=history.scene(),
            earlier=earlier,
            latest=latest,
            spots=spots,
            history=history,
            acting=acting,
            lighting=lighting,
            deploying=deploying,
            ranking=_ranking(box, view) if page.outcome else [],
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
        field = Field(_box(page.game), known_state(page.view), turn.seat)
        if launching.awaiting_card(field.turn):
            return page.voice.say("screen.wanted.card")
        if launching.must_launch(field):
            return page.voice.say("screen.wanted.launch")
        return page.voice.say("screen.wanted.move" if field.turn.acted or turn.roll else "screen.wanted.any")

    def lessons(self, page: Page[AnyMove, View]) -> Iterable[Lesson]:
        return () if "turn" in page.picks else lessons(_box(page.game), page, _acting(page))

    def describe_move(self, move: AnyMove, page: Page[AnyMove, View]) -> str:
        return suggestions.instruction(move, page)

    def seat_label(self, options: Any, players: int, seat: int, voice: Voice) -> str:
        return voice.say("screen.side", side=sides_for(players)[seat])

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("cover.html", voice, chart=Chart(own_box()))

    def correction_choices(self, field: str, page: Page[AnyMove, View]) -> Mapping[Any, str]:
        box = _box(page.game)
        if field == "cell":
            return {cell: cell_name(cell) for cell in sorted(box.board.side_of, key=lambda cell: cell % ROW)}
        return {card: page.voice.name("card", card) for card in box.cards} if field == "card" else {}

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        return {
            "diagram": partial(self._diagram, voice),
            "card_list": lambda: self.render("card_list.html", voice, chart=Chart(_box(game))),
        }

    def _diagram(self, voice: Voice, name: str, caption: str) -> Markup:
        """On our own board and cards, whatever a pack has changed: the examples are laid out for them."""
        chart, corners = Chart(own_box()), diagrams.corners(name)
        return self.render(
            "diagram.html",
            voice,
            chart=chart,
            window=chart.window(*corners) if corners else None,
            frames=diagrams.frames(own_box(), name),
            caption=caption,
        )


def _box(game: AnyGame) -> Box:
    assert isinstance(game, SpaceFactions)
    return game.box


def _acting(page: Page[AnyMove, View]) -> Acting | None:
    turn = page.view.turn
    if turn is None or not page.choices:
        return None
    return Acting(page, Field(_box(page.game), known_state(page.view), turn.seat))


def _ranking(box: Box, view: View) -> list[tuple[tuple[int, int, int], int]]:
    factions = enumerate(known_state(view).factions)
    return sorted(((standing(box.count, faction), seat) for seat, faction in factions), reverse=True)


def _to_touch(spots: list[Spot], acting: Acting | None, latest: Traces) -> list[Cell]:
    """The cells among which the next tap chooses. None while it could go anywhere on the board."""
    if acting is not None and acting.offer is not None:
        return [*acting.offer.arrow.path, *acting.offer.targets]
    if not any(spot.move for spot in spots):
        return []
    lit = [spot.cell for spot in spots if spot.move or spot.kind in ("picked", "target")]
    # A launch that is forced by a loss must not hide that loss.
    unasked = acting is not None and acting.must_launch and "ship" not in acting.page.picks
    return [*lit, *(wreck.cell for wreck in latest.wrecks if unasked)]


def _traces(view: View, history: History, acting: Acting | None) -> tuple[Traces, Traces]:
    """The earlier turns, which are drawn faint, and what the eye should go to."""
    if history.shown is not None:
        return Traces(), Traces.of(history.shown.events)
    now = Traces.of([*history.current, *drafts.as_told(view.turn.drafts if view.turn else ())])
    if acting is not None and acting.offer is not None:
        return now, Traces([acting.offer.arrow])
    recent = Traces.of(event for turn in history.recent for event in turn.events)
    return (
        (recent, now)
        if now.arrows or (acting and acting.ship and not acting.must_launch)
        else (Traces(), recent)
    )
