"""The thread and channels, as the table's page shows them."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.utils.functional import cached_property
from markupsafe import Markup

from astrolabio.engine import THREAD, Event, Voice
from astrolabio.engine.stored import read_stored
from astrolabio.forum.posts import mentioned, render_post
from astrolabio.forum.text import one_line
from astrolabio.tables.limits import limits
from astrolabio.tables.models import Message
from astrolabio.tables.play.visit import MASTER_CHANNEL, Visit
from astrolabio.tables.talk import transcript
from astrolabio.tables.talk.notebook import draft_key, notes_of
from astrolabio.tables.talk.transcript import PAGE_SIZE, Excerpt, Filter, Tab
from astrolabio.web.pages.play.happenings import announcement
from astrolabio.web.pages.play.screen_page import names_of
from astrolabio.web.pages.rendering import phase_title
from astrolabio.widgets import Page, Picks, screen_of

# How many earlier posts stay in sight above a linked or unread one.
_CONTEXT = 3


@dataclass(frozen=True)
class Post:
    number: int | None
    seat: int | None
    author: str
    at: datetime
    phase: str
    html: Markup
    source: str
    is_event: bool
    by_master: bool
    # Shown to the máster alone.
    readers: list[int]
    hidden: bool
    mentions_me: bool
    first_unread: bool


@dataclass
class TalkPanel:
    visit: Visit
    voice: Voice
    picks: Picks
    page: Page[Any, Any] | None
    post_url: str = "?post={0}#post-{0}"

    page_size = PAGE_SIZE

    @property
    def post_length(self) -> int:
        return limits().post_length

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(names_of(self.visit))

    @cached_property
    def _seat_of_person(self) -> dict[int | None, int]:
        return {seat.person_id: seat.number for seat in self.visit.seats if seat.person_id}

    @cached_property
    def tabs(self) -> list[Tab]:
        return transcript.tabs(self.visit)

    @cached_property
    def tab(self) -> Tab:
        return next((tab for tab in self.tabs if tab.channel == self.picks.get("channel")), self.tabs[0])

    @property
    def public(self) -> bool:
        return self.tab.channel == THREAD

    @property
    def unread(self) -> int:
        return sum(tab.unread for tab in self.tabs)

    @cached_property
    def filter(self) -> Filter:
        # Where the thread is the game, a replay steps through it too.
        replayed = self.picks.get("replay") if screen_of(self.visit.game).centre == "thread" else ""
        words, phase = one_line(self.picks.get("find")), one_line(self.picks.get("when", replayed))
        return Filter(
            words[:100], self.picks.number("author"), phase, self.page.narrate if self.page else None
        )

    @cached_property
    def excerpt(self) -> Excerpt:
        first = self.picks.number("posts")
        if (linked := self.picks.number("post")) is not None:
            first = linked - _CONTEXT
        return transcript.excerpt(self.visit, self.tab, self.filter, first)

    @property
    def unread_link(self) -> str | None:
        """Where the unread messages begin, if that is before this page."""
        if self.filter or not self.tab.unread or self.tab.read + 1 >= self.excerpt.first:
            return None
        return f"{self.link(posts=max(1, self.tab.read + 1 - _CONTEXT))}#unread"

    @property
    def posts(self) -> list[Post]:
        first_unread = 0 if self.filter or not self.tab.unread else self.tab.read + 1
        places = enumerate(self.excerpt.messages, self.excerpt.first)
        return [self.post(message, place == first_unread) for place, message in places]

    @property
    def phases(self) -> list[tuple[str, str]]:
        return [(phase, phase_title(phase, self.voice)) for phase in transcript.phases(self.visit)]

    @property
    def draft(self) -> tuple[str, str]:
        key = draft_key(self.tab.channel)
        return key, (self.page.notes if self.page else notes_of(self.visit.seat)).get(key, "")

    @property
    def readers(self) -> tuple[int, ...]:
        return next(
            (channel.readers for channel in self.visit.channels if channel.id == self.tab.channel), ()
        )

    def link(self, **changes: object) -> str:
        return str(self.picks.changed(post=None, **changes))

    def title(self, tab: Tab) -> str:
        if tab.channel == THREAD:
            return self.voice.say("channel.thread")
        if tab.channel == MASTER_CHANNEL:
            return self.voice.say("site.talk.to_seats" if self.visit.is_master else "site.talk.master")
        title = self.visit.game.channel_title(tab.channel, tab.seat, self.voice)
        return f"{title} · {self.names[tab.seat]}" if self.visit.is_master else title

    @property
    def picks_readers(self) -> bool:
        return self.visit.is_master and self.tab.channel == MASTER_CHANNEL

    def render(self, text: str) -> Markup:
        return render_post(text, self.names, self.post_url)

    def announcement(self, message: Message, plain: bool = False) -> Markup | None:
        """What the referee says in this message, if it is the referee's."""
        game = self.visit.game
        if message.happening:
            return Markup('<p class="happening">{}</p>').format(
                announcement(message.happening, self.visit.table, self.voice)
            )
        if message.event is None or self.page is None:
            return None
        event = read_stored(game, "event", message.event.data, message.event.data_format)
        then = self.page.with_names_at(message.event.step)
        if message.event.undone:
            return Markup("<s>{}</s> ({})").format(
                self._undone(event, then.voice), self.voice.say("site.talk.undone")
            )
        return Markup.escape(then.narrate(event)) if plain else screen_of(game).thread_entry(event, then)

    def _undone(self, event: Event, voice: Voice) -> str:
        try:
            return self.visit.game.narrate(event, voice)
        except LookupError:
            # It names something that the rewind took out of the game.
            return "…"

    def post(self, message: Message, first_unread: bool = False, plain: bool = False) -> Post:
        announced = self.announcement(message, plain)
        text = "" if message.hidden else message.text
        sitting = self._seat_of_person.get(message.author_id)
        seat = sitting if message.seat is None else message.seat
        listed = self.visit.seats if message.number is None and self.visit.is_master else ()
        html, mentions = _read(text, self.names, self.post_url) if announced is None else (announced, ())
        return Post(
            number=message.number,
            seat=seat,
            author=self._author(message, sitting),
            at=message.at,
            phase=phase_title(message.phase, self.voice),
            html=html,
            source=text,
            is_event=announced is not None,
            by_master=message.by_master,
            readers=[s.number for s in listed if message.audience >> s.number & 1],
            hidden=message.hidden,
            mentions_me=self.visit.reader in mentions,
            first_unread=first_unread,
        )

    def _author(self, message: Message, sitting: int | None) -> str:
        if sitting is not None:
            return self.names[sitting]
        return message.author.name if message.author else self.voice.say("seat.gone")


@lru_cache(maxsize=2_048)
def _read(text: str, names: tuple[str, ...], post_url: str) -> tuple[Markup, tuple[int, ...]]:
    """A post's HTML and the seats that it mentions. Posts never change, and are shown many times."""
    return render_post(text, names, post_url), tuple(mentioned(text, names) if "@" in text else ())
