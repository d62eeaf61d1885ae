"""Retribution's screen: a column with the ship and the player's controls, beside the thread."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Event, Voice
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.games.retribution import terms
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.moves import (
    AnyMove,
    Go,
    NotReady,
    OrderKind,
    Ready,
    Reorder,
    Vote,
    Withdraw,
)
from astrolabio.games.retribution.renaming.renamer import renamer
from astrolabio.games.retribution.rules import setup, talk, voting
from astrolabio.games.retribution.rules.aboard import rooms, ship
from astrolabio.games.retribution.screen import deck_plan, forms, instructions, locker, matters, story
from astrolabio.games.retribution.screen.agenda import Agenda
from astrolabio.games.retribution.screen.alerts import alerts
from astrolabio.games.retribution.screen.authors import Authors
from astrolabio.games.retribution.screen.controls import Controls, GamePage, capital
from astrolabio.games.retribution.screen.facts import tab_facts
from astrolabio.games.retribution.screen.lessons import lessons
from astrolabio.games.retribution.screen.motions import motions
from astrolabio.games.retribution.screen.whispers import Whispers
from astrolabio.games.retribution.terms import Room
from astrolabio.games.retribution.text import terms as card_terms
from astrolabio.games.retribution.text import wording
from astrolabio.games.retribution.text.confiding import confide
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Motion, Picks, Screen
from astrolabio.widgets.ahead import Case
from astrolabio.widgets.guide import Lesson
from astrolabio.widgets.screen import Awaited

# What templates and rules pages may look up in the rules.
_RULES: Mapping[str, object] = {
    "terms": terms,
    "wording": wording,
    "card_terms": card_terms,
    "ship": ship,
    "rooms": rooms,
    "setup": setup,
    "voting": voting,
    "talk": talk,
}
_HELPERS: Mapping[str, object] = {
    "capital": capital,
    "locker": locker,
    "story": story,
    "Authors": Authors,
    "confide": confide,
    "Go": Go,
    "Vote": Vote,
    "Reorder": Reorder,
    "Ready": Ready,
    "NotReady": NotReady,
    "withdraw": lambda order: Withdraw(OrderKind(order)),
}


class RetributionScreen(Screen[AnyMove, View]):
    accent = "#9be564"
    centre = "thread"
    lasting = ("tab", "channel")
    instant = ("tab",)
    settled_by = "resolve"

    def board(self, page: GamePage) -> Markup:
        controls = _controls(page)
        tabs = _tabs(page, controls)
        agenda, whispers = Agenda(controls) if controls else None, Whispers(page)

        def console_facts(case: Case) -> object:
            facts = tab_facts(page, str(case["tab"] or tabs[0]), whispers)
            return facts and (facts, tabs, agenda and agenda.unsent)

        return self._draw(
            "board.html",
            page,
            controls=controls,
            agenda=agenda,
            compartments=deck_plan.compartments(page.view),
            catalog=catalog_of(page.game),
            whispers=whispers,
            tabs=tabs,
            # The diary reads the whole game, so it is drawn only when it is asked for.
            tab_cases=[{"tab": tab} for tab in (*tabs[1:], None) if tab != "diary"],
            console_facts=console_facts,
            open_tab=partial(_open_tab, tabs=tabs),
        )

    def wanted(self, page: GamePage) -> str:
        controls = _controls(page)
        if controls is None:
            return ""
        agenda = Agenda(controls)
        if agenda.owes_vote:
            return controls.say("screen.wanted.vote")
        if controls.board.night and not controls.me.orders.room:
            return controls.say("screen.wanted.orders")
        unsent = [*agenda.unsent["orders"], *agenda.unsent["today"]]
        return (
            controls.say("screen.wanted.unsent", things=unsent[0])
            if unsent
            else controls.say("screen.wanted.ready")
        )

    def alerts(self, page: GamePage) -> Iterable[str]:
        return alerts(page)

    def motions(self, event: Event, page: GamePage) -> Iterable[Motion]:
        return motions(event, page, self.env.get_template("ghosts.html").module)

    def lessons(self, page: GamePage) -> Iterable[Lesson]:
        controls = _controls(page)
        return lessons(page, controls, _open_tab(page, _tabs(page, controls)))

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("cover.html", voice)

    def read_move(self, form: Picks, page: GamePage) -> object:
        return forms.read_move(form, page)

    def describe_move(self, move: AnyMove, page: GamePage) -> str:
        return instructions.describe(move, page)

    def above_composer(self, page: GamePage) -> Markup:
        return self._draw("live_count.html", page)

    def thread_entry(self, event: Event, page: GamePage) -> Markup:
        return self.render("thread_entry.html", page.voice, event=event, sentence=page.narrate(event))

    def post_help(self, page: GamePage) -> str:
        return "" if page.view.board.night or page.outcome else page.voice.say("screen.post_help")

    def move_for_vote(self, target: int | None, page: GamePage) -> AnyMove:
        return Withdraw(OrderKind.VOTE) if target is None else Vote(target)

    def option_choices(self, field: str, game: AnyGame, voice: Voice) -> Mapping[str, str]:
        catalog = catalog_of(game)
        optional = catalog.optional_cards() if field == "roles" else ()
        return {role: catalog.roles[role].name.in_(voice.language) for role in optional}

    def correction_choices(self, field: str, page: GamePage) -> Mapping[Any, str]:
        board, catalog = page.view.board, catalog_of(page.game)
        kind, values = {
            "seat": ("seat", board.living),
            "to": ("seat", board.living),
            "role": ("role", board.roles),
            "room": ("room", [room for room in Room if room is not Room.LOUNGE]),
            "destination": ("destination", catalog.destinations),
            "incident": ("incident", catalog.incidents),
        }.get(field, (field, ()))
        return {plain(value): page.voice.name(kind, value) for value in values}

    def rules_source(self, source: str, game: AnyGame, language: str) -> str:
        return renamer(game.content.names, language)(source)

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        catalog = catalog_of(game)
        return {**_RULES, "catalog": catalog, "content": catalog.content, "prices": catalog.prices}

    def awaited(self, page: GamePage) -> Iterable[Awaited]:
        return matters.awaited(catalog_of(page.game), page.view.truth, page.voice) if page.view.truth else ()

    def draw_entry(self, section: str, entry: Any, game: AnyGame, voice: Voice) -> Markup:
        return self.render(
            "entry.html", voice, **self.rules_context(game, voice), section=section, entry=entry
        )

    def _draw(self, template: str, page: GamePage, **context: object) -> Markup:
        view = page.view
        shown = {"page": page, "view": view, "board": view.board, "me": view.me, "content": page.game.content}
        return self.render(template, page.voice, **_RULES, **_HELPERS, **shown, **context)


def _controls(page: GamePage) -> Controls | None:
    return Controls(page, page.view.me) if page.view.me and page.choices else None


def _open_tab(page: GamePage, tabs: list[str]) -> str:
    return page.picks.get("tab") if page.picks.get("tab") in tabs else tabs[0]


def _tabs(page: GamePage, controls: Controls | None) -> list[str]:
    """The first is the one that opens."""
    if page.outcome:
        return ["story", "crew", "notebook"] if page.view.me else ["story", "crew"]
    if page.view.me is None:
        return ["story", "today", "crew"] if page.view.truth else ["today", "crew"]
    if controls is None:
        return ["today", "role", "crew", "notebook", "diary"]
    return [
        "orders",
        *([] if controls.board.night else ["today"]),
        "role",
        "items",
        "crew",
        "notebook",
        "diary",
    ]
