"""The board on screen."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Event, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.spacefactions.content.board import SIDES, sides_for
from astrolabio.games.spacefactions.content.catalog import Catalog, own_catalog
from astrolabio.games.spacefactions.content.grid import ROW, cell_name
from astrolabio.games.spacefactions.content.types import Card
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, GiveCard, Ready, TakeBack, TrustFortune
from astrolabio.games.spacefactions.rules import launching, scoring
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.screen import diagrams, suggestions
from astrolabio.games.spacefactions.screen.alerts import alerts
from astrolabio.games.spacefactions.screen.chart import BOTTOM_SIDE, Chart
from astrolabio.games.spacefactions.screen.controls import Controls
from astrolabio.games.spacefactions.screen.history import History
from astrolabio.games.spacefactions.screen.layout import Layout
from astrolabio.games.spacefactions.screen.lessons import lessons
from astrolabio.games.spacefactions.screen.motions import Motions
from astrolabio.games.spacefactions.screen.picking import Picking
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.text import tally, wording
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Lesson, Page, Screen
from astrolabio.widgets.motions import Motion

_BUTTONS = {"end_turn": EndTurn(), "take_back": TakeBack(), "fortune": TrustFortune(), "ready": Ready()}


class BattleScreen(Screen[AnyMove, View]):
    accent = "#6fd6e8"
    setup_phases = ("deployment",)
    instant = ("ship", "hull", "shape", "target")

    def board(self, page: Page[AnyMove, View]) -> Markup:
        catalog, view = _catalog(page.game), page.view
        history, chart, state = History(page), _chart(page), known_state(view)
        centre_scores = scoring.centre_is_scoring(catalog, state) and history.shown is None
        picking = Picking(page, _controls(page) if history.shown is None else None, history, chart)
        return self.render(
            "board.html",
            page.voice,
            page=page,
            view=view,
            catalog=catalog,
            chart=chart,
            layout=history.layout(),
            history=history,
            picking=picking,
            tally=tally,
            effects=partial(wording.effects, voice=page.voice),
            explain=lambda card: wording.card_in_words(catalog.cards[card], page.voice),
            centre_left=scoring.left_in_centre(catalog, state) if centre_scores else None,
            holder=scoring.holder(catalog, state, with_hidden_cards=False) if centre_scores else None,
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

    def alerts(self, page: Page[AnyMove, View]) -> Iterable[str]:
        if not page.view.round or page.outcome:
            return ()
        scene = Scene(_catalog(page.game), known_state(page.view), page.seat)
        return alerts(scene, page.seat is not None, page.voice)

    def motions(self, event: Event, page: Page[AnyMove, View]) -> Iterable[Motion]:
        chart = _chart(page)

        def ghost(kind: str, **facts: object) -> Markup:
            return self.render("ghost.html", page.voice, kind=kind, chart=chart, **facts)

        return () if "turn" in page.picks else Motions(page.view, chart, ghost).of(event)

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
            "card_list": partial(self._cards, game.content.cards, game, voice),
            "is_variant": _catalog(game).content != own_catalog().content,
        }

    def draw_entry(self, section: str, entry: Any, game: AnyGame, voice: Voice) -> Markup:
        return self._cards([entry], game, voice) if section == "cards" else Markup()

    def draw_section(self, section: str, chosen: str | None, game: AnyGame, voice: Voice) -> Markup:
        if section not in ("board", "count"):
            return Markup()
        catalog, sides = _catalog(game), list(SIDES)
        layout = Layout(sides, set(range(len(sides))), [], {})
        # Each cell of our octagon, with its row, its column and the mark that it has there.
        taps = [
            (cell, *divmod(cell, ROW), str(side or "."))
            for cell, side in (own_catalog().board.side_of | catalog.board.side_of).items()
            if section == "board"
        ]
        return self.render("bare_board.html", voice, chart=Chart(catalog), layout=layout, taps=taps)

    def _cards(self, cards: Iterable[Card], game: AnyGame, voice: Voice) -> Markup:
        chart, effects = Chart(_catalog(game)), partial(wording.effects, voice=voice)
        return self.render("card_list.html", voice, chart=chart, cards=cards, effects=effects)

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


def _chart(page: Page[AnyMove, View]) -> Chart:
    return Chart(
        _catalog(page.game), BOTTOM_SIDE if page.seat is None else page.view.factions[page.seat].side
    )


def _controls(page: Page[AnyMove, View]) -> Controls | None:
    turn = page.view.turn
    if turn is None or not page.choices:
        return None
    return Controls(page, Scene(_catalog(page.game), known_state(page.view)))
