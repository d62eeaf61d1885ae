"""What can be copied from a table to a forum. `Game.exports` names a subclass of `Exports`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from astrolabio.engine import Event
from astrolabio.engine.game import AnyGame
from astrolabio.forum.document import Block, Bullets, Document, Paragraph
from astrolabio.widgets.page import Page

View = TypeVar("View")


@dataclass(frozen=True)
class Episode:
    """A stretch of the game that makes one post, with the events that one viewer was told in it."""

    key: str
    title: str
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Export:
    """One thing to copy. Its label is the phrase `export.<id>`."""

    id: str
    document: Document
    private: bool = False
    has_picture: bool = False


@dataclass(frozen=True)
class Unsent:
    """What one seat, or the thread, has been told since the desk last wrote to it."""

    # The phase that the game has reached.
    title: str
    events: list[Event]
    # Those of `events` that were not announced to everybody.
    private: list[Event]
    # Nothing has been sent yet: the game has just begun, or the seat has a new player.
    first: bool = False

    @property
    def episode(self) -> Episode:
        return Episode("", self.title, self.events)


@dataclass(frozen=True)
class PrivateMessage:
    """Its document's title is its subject. Seats that are due the same document get one message."""

    document: Document
    # Its recipients may see who else gets it, as roommates may. Otherwise the máster is told to hide that.
    together: bool = False


class Exports(Generic[View]):
    """This base class gives any game public news and private reports, one phase at a time.

    Whatever is meant for everybody is made from a spectator's page, so it cannot give a secret away.
    """

    def episodes(self, page: Page[Any, View]) -> dict[str, Episode]:
        """The game's episodes, oldest first. Their keys must be the same for every viewer."""
        episodes: dict[str, Episode] = {}
        for told in page.events:
            if told.phase not in episodes:
                episodes[told.phase] = Episode(told.phase, self.phase_title(told.phase, page))
            episodes[told.phase].events.append(told.event)
        if page.outcome is None:
            episodes.setdefault(
                page.prompt.id, Episode(page.prompt.id, self.phase_title(page.prompt.id, page))
            )
        return episodes

    def phase_title(self, phase_id: str, page: Page[Any, View]) -> str:
        phase, _, number = phase_id.rpartition("-")
        return (
            page.voice.say(f"phase.{phase}", number=int(number)) if phase else page.voice.say("export.setup")
        )

    def usual_episode(self, keys: Sequence[str], page: Page[Any, View]) -> str:
        """The key of the episode that is shown first. By default it is the latest one that is over."""
        over = [key for key in keys if key != page.prompt.id or page.outcome]
        return (over or keys or [""])[-1]

    def news(self, page: Page[Any, View], episode: Episode) -> Document:
        title = page.voice.say("export.news.title", episode=episode.title)
        return Document(title, [self.story(page, episode.events)])

    def standings(self, page: Page[Any, View]) -> Document | None:
        return None

    def board(self, page: Page[Any, View]) -> Document | None:
        return None

    def picture(self, page: Page[Any, View]) -> Markup | None:
        """The board as a `Picture`."""
        return None

    def extras(self, page: Page[Any, View], episode: Episode) -> Mapping[str, Document]:
        """Other public documents, by id."""
        return {}

    def report(self, page: Page[Any, View], episode: Episode) -> Document:
        """The private report of the page's own seat."""
        name = page.names[page.seat or 0]
        title = page.voice.say("export.report.title", episode=episode.title, name=name)
        return Document(title, [self.story(page, episode.events)])

    def public_post(self, page: Page[Any, View], unsent: Unsent) -> Document | None:
        """What the máster of a forum table must post in her thread now. The page is a spectator's."""
        if not unsent.events and not unsent.first:
            return None
        news = self.news(page, unsent.episode)
        return Document(news.title, [*news.blocks, *map(Paragraph, [*self.winners(page), *self.turn(page)])])

    def turn(self, page: Page[Any, View]) -> list[str]:
        """Where seats take turns, one sentence that says whose it is."""
        seats = page.prompt.must
        return [page.voice.say("export.turn_of_seat", seat=seats[0])] if len(seats) == 1 else []

    def private_messages(self, page: Page[Any, View], unsent: Unsent) -> Sequence[PrivateMessage]:
        """What she must send to the page's seat now. Leave out its name, so that equal messages are one."""
        if not unsent.private and not unsent.first:
            return ()
        return [PrivateMessage(self.report(page, Episode("", unsent.title, unsent.private)))]

    def at_hand(self, page: Page[Any, View]) -> Mapping[str, Document]:
        """What she can copy at any moment, such as a vote count, by id. The page is a spectator's."""
        now = self.episodes(page).get(page.prompt.id) or Episode(page.prompt.id, "")
        documents = {**self.extras(page, now), "standings": self.standings(page), "board": self.board(page)}
        return {id_: document for id_, document in documents.items() if document is not None}

    def withheld(self, page: Page[Any, View]) -> str:
        """If the rules forbid players to copy anything private now, a sentence that says why."""
        return ""

    def story(self, page: Page[Any, View], events: Sequence[Event]) -> Block:
        told = [page.narrate(event) for event in events]
        return Bullets(told) if told else Paragraph(page.voice.say("export.no_news"))

    def winners(self, page: Page[Any, View]) -> list[str]:
        """One sentence that names the winners, or no sentence if there are none yet."""
        winners = page.outcome.winners if page.outcome else ()
        return [page.voice.say("export.winners", winners=winners)] if winners else []

    def picture_for(self, export_id: str, public: Page[Any, View], own: Page[Any, View]) -> Markup | None:
        if export_id == "own_board" and not self.withheld(own):
            return self.picture(own)
        return self.picture(public) if export_id == "board" else None

    def everything(
        self, public: Page[Any, View], own: Page[Any, View], key: str, by_master: bool = False
    ) -> Iterator[Export]:
        """The exports of one episode. `own` is the reader's page, and `public` is a spectator's.

        Nothing is `withheld` from a máster, who must be able to send each seat its report.
        """
        episode = self.episodes(own).get(key) or Episode(key, self.phase_title(own.prompt.id, own))
        heard = self.episodes(public).get(key) or Episode(key, episode.title)
        yield Export("news", self.news(public, heard))
        yield from (Export(id_, document) for id_, document in self.extras(public, heard).items())
        if standings := self.standings(public):
            yield Export("standings", standings)
        if board := self.board(public):
            yield Export("board", board, has_picture=bool(self.picture(public)))
        if self.withheld(own) and not by_master:
            return
        if own.seat is not None:
            yield Export("report", self.report(own, episode), private=True)
        if (own_board := self.board(own)) and own_board != board:
            yield Export("own_board", own_board, private=True, has_picture=bool(self.picture(own)))


def exports_of(game: AnyGame) -> Exports[Any]:
    return resolve_name(game.exports)() if game.exports else Exports()
