"""Retribution's screen: a column with the ship and the player's console, beside the thread."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from astrolabio.engine import Event, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.retribution import narration, terms
from astrolabio.games.retribution.moves import AnyMove, NotReady, OrderKind, Ready, Vote, Withdraw
from astrolabio.games.retribution.rules import missions, rooms, ship, talk, voting
from astrolabio.games.retribution.rules.inventory import PRICES
from astrolabio.games.retribution.rules.roles.deck import CARDS
from astrolabio.games.retribution.screen import deck_plan, forms, instructions, story, whispers
from astrolabio.games.retribution.screen.agenda import Agenda
from astrolabio.games.retribution.screen.controls import Desk, GamePage, capital
from astrolabio.games.retribution.screen.lessons import lessons
from astrolabio.games.retribution.screen.post_votes import vote_in
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Picks, Screen
from astrolabio.widgets.guide import Lesson

# What templates and rules pages may look up in the rules.
_RULES: Mapping[str, object] = {
    "terms": terms,
    "narration": narration,
    "cards": CARDS,
    "prices": PRICES,
    "ship": ship,
    "rooms": rooms,
    "missions": missions,
    "voting": voting,
    "talk": talk,
}
_HELPERS: Mapping[str, object] = {
    "capital": capital,
    "story": story,
    "whispers": whispers,
    "Vote": Vote,
    "Ready": Ready,
    "NotReady": NotReady,
    "withdraw": lambda order: Withdraw(OrderKind(order)),
}


class RetributionScreen(Screen[AnyMove, View]):
    accent = "#9be564"
    centre = "thread"
    lasting = ("tab", "channel")

    def board(self, page: GamePage) -> Markup:
        desk = _desk(page)
        tabs = _tabs(page, desk)
        return self._draw(
            "board.html",
            page,
            desk=desk,
            agenda=Agenda(desk) if desk else None,
            compartments=deck_plan.compartments(page.view, desk),
            ranks={rank.id: rank.name for rank in page.game.content.voyage.ranks},
            tabs=tabs,
            tab=_open_tab(page, tabs),
        )

    def wanted(self, page: GamePage) -> str:
        desk = _desk(page)
        if desk is None:
            return ""
        if desk.board.night:
            return desk.say(f"screen.wanted.{'ready' if desk.me.orders.room else 'orders'}")
        return desk.say(
            f"screen.wanted.{'vote' if desk.me.seat in voting.yet_to_vote(desk.board) else 'ready'}"
        )

    def lessons(self, page: GamePage) -> Iterable[Lesson]:
        desk = _desk(page)
        return lessons(page, desk, _open_tab(page, _tabs(page, desk)))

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

    def move_in_post(self, text: str, page: GamePage) -> AnyMove | None:
        return vote_in(text, page.names)

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        voice.namers.update(narration.namers(voice))
        return _RULES

    def _draw(self, template: str, page: GamePage, **context: object) -> Markup:
        view = page.view
        shown = {"page": page, "view": view, "board": view.board, "me": view.me, "content": page.game.content}
        return self.render(template, page.voice, **_RULES, **_HELPERS, **shown, **context)


def _desk(page: GamePage) -> Desk | None:
    return Desk(page, page.view.me) if page.view.me and page.choices else None


def _open_tab(page: GamePage, tabs: list[str]) -> str:
    return page.picks.get("tab") if page.picks.get("tab") in tabs else tabs[0]


def _tabs(page: GamePage, desk: Desk | None) -> list[str]:
    """The first is the one that opens."""
    if page.outcome:
        return ["story", "crew", "notebook"] if page.view.me else ["story", "crew"]
    if page.view.me is None:
        return ["story", "today", "crew"] if page.view.truth else ["today", "crew"]
    if desk is None:
        return ["today", "role", "crew", "notebook", "diary"]
    return ["orders", *([] if desk.board.night else ["today"]), "role", "items", "crew", "notebook", "diary"]
