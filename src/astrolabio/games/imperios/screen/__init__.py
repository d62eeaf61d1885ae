"""How Imperios Alienígenas looks: the star chart, the orders under it, and a panel beside it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Event, Refusal, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.options import Options
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import fudge, setup
from astrolabio.games.imperios.rules.names import folded
from astrolabio.games.imperios.screen.advice import describe
from astrolabio.games.imperios.screen.alerts import alerts
from astrolabio.games.imperios.screen.board import Board, board_facts
from astrolabio.games.imperios.screen.design import Design
from astrolabio.games.imperios.screen.lessons import lessons
from astrolabio.games.imperios.screen.motions import Motions
from astrolabio.games.imperios.screen.sketch import Sketch
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.terms import NATIVES, Attribute
from astrolabio.games.imperios.text.traits import effects_of, help_of
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Motion, Page, Picks, Screen
from astrolabio.widgets.guide import Lesson


class ImperiosScreen(Screen[AnyMove, View]):
    accent = "#6fd8c8"
    setup_phases = ("design",)
    instant = ("at", "tab", "target")

    def board(self, page: Page[AnyMove, View]) -> Markup:
        content = page.game.content
        if page.view.turn == DESIGN and page.outcome is None:
            return self.render(
                "imperios/design.html", page.voice, page=page, content=content, design=Design(page)
            )
        return self.render("imperios/board.html", page.voice, page=page, content=content, board=Board(page))

    def board_facts(self, page: Page[AnyMove, View]) -> object:
        return None if page.view.turn == DESIGN else board_facts(page)

    def wanted(self, page: Page[AnyMove, View]) -> str:
        view = page.view
        if view.turn == DESIGN or view.ledger is None:
            return page.voice.say("screen.wanted.race")
        own = len(view.own_planets)
        left = own + 1 - len(view.ledger.orders) - len(view.ledger.held_back) if own else 0
        return page.voice.say("screen.wanted.orders" if left else "screen.wanted.ready", left=left)

    def alerts(self, page: Page[AnyMove, View]) -> Iterable[str]:
        return alerts(page)

    def motions(self, event: Event, page: Page[AnyMove, View]) -> Iterable[Motion]:
        return Motions(page.view, self.env.get_template("imperios/ghosts.html").module).of(event)

    def lessons(self, page: Page[AnyMove, View]) -> Iterable[Lesson]:
        return lessons(Board(page))

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("imperios/cover.html", voice)

    def seat_label(self, options: Options, players: int, seat: int, voice: Voice) -> str:
        faction = setup.faction_of(seat, players, options)
        return "" if faction is None else voice.say("screen.faction", number=faction + 1)

    def read_move(self, form: Picks, page: Page[AnyMove, View]) -> object:
        # One form founds either kind of race, so that both get the names typed in it.
        if form.get("type") == "found_race":
            form = form.changed(type="choose_race" if "race" in form else "design_race")
        given = set(form.numbers("gives.planets"))
        if given and given >= set(page.view.own_planets) and "sure" not in form:
            raise Refusal(Why.GIVES_EVERY_PLANET)
        # The trade form always shows a landing place, which means nothing without passengers.
        for side in ("gives", "asks"):
            if not form.number(f"{side}.population"):
                form = form.changed(**{f"{side}.landing": None})
        return super().read_move(form, page)

    def describe_move(self, move: AnyMove, page: Page[AnyMove, View]) -> str:
        return describe(move, page) or super().describe_move(move, page)

    def correction_choices(self, field: str, page: Page[AnyMove, View]) -> Mapping[int | str, str]:
        content: Catalog = page.game.content
        lists: dict[str, tuple[str, Iterable[int | str]]] = {
            "planet": ("planet", range(len(page.view.planets))),
            "species": ("empire", [*range(len(page.view.empires)), NATIVES]),
            "trait": ("trait", content.trait),
            "kind": ("kind", content.kind),
        }
        kind, values = lists.get(field, ("", ()))
        names = {value: page.voice.name(kind, value) for value in values}
        return dict(sorted(names.items(), key=lambda pair: folded(pair[1])))

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        return {"odds": fudge.odds, "attributes": list(Attribute), "help_of": partial(help_of, voice=voice)}

    def draw_entry(self, section: str, entry: Any, game: AnyGame, voice: Voice) -> Markup:
        effects = partial(effects_of, voice=voice)
        context = {"section": section, "entry": entry, "content": game.content, "effects_of": effects}
        return self.render("imperios/entry.html", voice, **context)

    def draw_section(self, section: str, chosen: str | None, game: AnyGame, voice: Voice) -> Markup:
        if section != "galaxy":
            return Markup()
        return self.render("imperios/sketch.html", voice, sketch=Sketch(game.content), chosen=chosen)
