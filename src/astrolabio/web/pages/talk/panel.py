"""The thread and channels, as the table's page shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.functional import cached_property
from markupsafe import Markup

from astrolabio.bots.talk import with_names
from astrolabio.engine import THREAD, Event, Voice
from astrolabio.engine.formats.stored import read_stored
from astrolabio.forum.posts import POST_URL, read_post, read_stored_post
from astrolabio.forum.text import first_words
from astrolabio.tables.club.moderation.reports import handle_of, may_report
from astrolabio.tables.limits import limits
from astrolabio.tables.models import Message
from astrolabio.tables.models.talk import CHANNEL_LENGTH
from astrolabio.tables.play.visit import MASTER_CHANNEL, Visit
from astrolabio.tables.talk import transcript
from astrolabio.tables.talk.notebook import draft_key, drafted_channels, notes_of
from astrolabio.tables.talk.transcript import PAGE_SIZE, Excerpt, Filter, Tab
from astrolabio.web.pages.play.happenings import announcement
from astrolabio.web.pages.play.screen_page import names_of
from astrolabio.web.pages.rendering import phase_title
from astrolabio.web.pages.talk.sending import reads_votes
from astrolabio.widgets import KEPT, Page, Picks, screen_of

# How many earlier posts stay in sight above a linked or unread one.
_CONTEXT = 3
_LONGEST_SEARCH = 100
# So few messages need no search.
_FEW = 5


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
    # It was the club's moderators who hid it, and so the host cannot show it.
    moderated: bool
    mentions_me: bool
    first_unread: bool
    # By which the reader can report it, or "" if they cannot.
    handle: str


@dataclass
class TalkPanel:
    visit: Visit
    voice: Voice
    picks: Picks
    page: Page[Any, Any] | None
    post_url: str = POST_URL
    # The place of the first message that the reader already has before them.
    shown_from: int | None = None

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
    def _notes(self) -> Mapping[str, str]:
        return self.page.notes if self.page else notes_of(self.visit.seat)

    @cached_property
    def _picked(self) -> str:
        return first_words(self.picks.get("channel"), CHANNEL_LENGTH) or THREAD

    @cached_property
    def channels(self) -> list[Tab]:
        return transcript.tabs(self.visit)

    @cached_property
    def tabs(self) -> list[Tab]:
        """A channel that closes with no messages keeps its tab while it is being looked at or has a draft.

        Otherwise the thread's box would take the place of one in which something private is being typed.
        """
        looked_at = [self._picked] if self.visit.seat or self.visit.is_master else []
        known = {tab.channel for tab in self.channels}
        closed = sorted({*drafted_channels(self._notes), *looked_at} - known)
        return [*self.channels, *(Tab(channel, total=0, read=0, writable=False) for channel in closed)]

    @cached_property
    def tab(self) -> Tab:
        return next((tab for tab in self.tabs if tab.channel == self._picked), self.tabs[0])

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
        words = first_words(self.picks.get("find"), _LONGEST_SEARCH)
        phase = first_words(self.picks.get("when", replayed), _LONGEST_SEARCH)
        return Filter(words, self.picks.number("author"), phase, self.page.narrate if self.page else None)

    @cached_property
    def excerpt(self) -> Excerpt:
        first = self.picks.number("posts")
        if (linked := self.picks.number("post")) is not None:
            first = linked - _CONTEXT
        return transcript.excerpt(self.visit, self.tab, self.filter, first, self.shown_from)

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

    @cached_property
    def above_composer(self) -> Markup:
        return screen_of(self.visit.game).above_composer(self.page) if self.page and self.public else Markup()

    @cached_property
    def post_help(self) -> str:
        visit = self.visit
        is_wanted = visit.seat and self.public and visit.table.playing
        return screen_of(visit.game).post_help(self.page) if self.page and is_wanted else ""

    @property
    def has_search(self) -> bool:
        return self.tab.total > _FEW or bool(self.filter)

    @property
    def facts(self) -> object:
        """All that the panel is drawn from."""
        tabs = [(tab, self.title(tab)) for tab in self.tabs]
        composer = (self.above_composer, self.post_help, self.readers, self.draft, self.visit.is_out)
        phases = self.has_search and self.visit.phases
        return self.visit.around_the_board, self.facts_of_posts, tabs, composer, phases

    @cached_property
    def facts_of_posts(self) -> object:
        """All that `posts` are drawn from. An event's words may change as the game goes on."""
        visit, excerpt = self.visit, self.excerpt
        messages = [
            (m.number, m.at, m.hidden, str(m.author), m.event and m.event.undone) for m in excerpt.messages
        ]
        events = [self.announcement(message) for message in excerpt.messages if message.event]
        people = [(seat.person_id, seat.bot) for seat in visit.seats]
        reader = (visit.is_host, visit.is_master, visit.person is None, self.tab)
        return messages, excerpt.first, excerpt.total, events, people, len(visit.replacements), reader

    @property
    def phases(self) -> list[tuple[str, str]]:
        return [(phase, phase_title(phase, self.voice)) for phase in transcript.phases(self.visit)]

    @property
    def draft(self) -> tuple[str, str]:
        key = draft_key(self.tab.channel)
        return key, self._notes.get(key, "")

    @property
    def readers(self) -> tuple[int, ...]:
        return next(
            (channel.readers for channel in self.visit.channels if channel.id == self.tab.channel), ()
        )

    def link(self, **changes: object) -> str:
        kept = dict.fromkeys(screen_of(self.visit.game).instant, KEPT)
        return str(self.picks.changed(post=None, **kept | changes))

    def title(self, tab: Tab) -> str:
        if tab.channel == THREAD:
            return self.voice.say("channel.thread")
        if tab not in self.channels:
            return self.voice.say("site.talk.closed_channel")
        if tab.channel == MASTER_CHANNEL:
            return self.voice.say("site.talk.to_seats" if self.visit.is_master else "site.talk.master")
        title = self.visit.game.channel_title(tab.channel, tab.seat, self.voice)
        return f"{title} · {self.names[tab.seat]}" if self.visit.is_master else title

    @property
    def picks_readers(self) -> bool:
        return self.visit.is_master and self.tab.channel == MASTER_CHANNEL

    @property
    def reads_votes(self) -> bool:
        return reads_votes(self.visit)

    def render(self, text: str) -> Markup:
        return read_post(text, self.names, self.post_url).html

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
        text = "" if message.hidden else self._text(message)
        sitting = self._seat_of_person.get(message.author_id)
        seat = sitting if message.seat is None else message.seat
        listed = self.visit.seats if message.number is None and self.visit.is_master else ()
        read = read_stored_post(text, self.names, self.post_url)
        return Post(
            number=message.number,
            seat=seat,
            author=self._author(message, sitting),
            at=message.at,
            phase=phase_title(message.phase, self.voice),
            html=read.html if announced is None else announced,
            source=text,
            is_event=announced is not None,
            by_master=message.by_master,
            readers=[s.number for s in listed if message.audience >> s.number & 1],
            hidden=message.hidden,
            moderated=message.moderated,
            mentions_me=self.visit.reader in read.mentions,
            first_unread=first_unread,
            handle=handle_of(message) if may_report(self.visit, message) else "",
        )

    def _text(self, message: Message) -> str:
        if message.remark is None:
            return message.text
        return with_names(
            message.remark["texts"][self.voice.language], self._names_at(message.remark["step"])
        )

    def _names_at(self, step: int) -> Sequence[str]:
        return self.page.with_names_at(step).names if self.page else self.names

    def _author(self, message: Message, sitting: int | None) -> str:
        if message.remark is not None and message.seat is not None:
            return self._names_at(message.remark["step"])[message.seat]
        if sitting is not None:
            return self.names[sitting]
        return message.author.name if message.author else self.voice.say("seat.gone")
