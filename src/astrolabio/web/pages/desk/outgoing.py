"""The desk's last step as its page shows it."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from astrolabio.forum.markup.splitting import split
from astrolabio.forum.markup.writers import Format, write
from astrolabio.forum.posts import read_stored_post
from astrolabio.tables.desk.outgoing import dispatches
from astrolabio.tables.desk.outgoing.pages import ForumPages
from astrolabio.tables.models import Dispatch
from astrolabio.widgets.exports import exports_of

_EARLIER_SHOWN = 100


@dataclass(frozen=True)
class Card:
    dispatch: Dispatch
    # Nobody's, for a public post.
    names: list[str]
    parts: list[str]

    @property
    def is_public(self) -> bool:
        return dispatches.THREAD in self.dispatch.recipients

    @property
    def html(self) -> Markup:
        return read_stored_post(self.dispatch.texts[Format.BBCODE]).html

    def is_copied(self, part: int) -> bool:
        return self.dispatch.sent or part in self.dispatch.copied


class Outgoing:
    def __init__(self, pages: ForumPages) -> None:
        self.pages, self.desk, self.table = pages, pages.desk, pages.table

    @cached_property
    def cards(self) -> list[Card]:
        return [self._card(dispatch) for dispatch in dispatches.current(self.pages)]

    @property
    def due(self) -> list[Card]:
        return [card for card in self.cards if not card.dispatch.sent]

    @cached_property
    def undone(self) -> list[Card]:
        """What a rewind to this phase has made untrue, and its recipients still know."""
        return [
            self._card(one) for one in self.table.dispatches.filter(undone=True, phase=self.table.phase_id)
        ]

    @cached_property
    def has_sent(self) -> bool:
        return self.table.dispatches.filter(undone=False).exists()

    @cached_property
    def earlier(self) -> list[Card]:
        sent = self.table.dispatches.filter(sent=True, undone=False).exclude(phase=self.table.phase_id)
        return [self._card(dispatch) for dispatch in sent.order_by("-pk")[:_EARLIER_SHOWN]]

    @cached_property
    def at_hand(self) -> dict[str, list[str]]:
        """The parts of each document that is always one tap away, by its id."""
        page, markup = self.pages.public, Format(self.desk.markup)
        documents = exports_of(page.game).at_hand(page)
        return {id_: split(write(one, markup), markup, self.desk.longest) for id_, one in documents.items()}

    def _card(self, dispatch: Dispatch) -> Card:
        names = [one.name for one in self.pages.roster.everybody if str(one.pk) in dispatch.recipients]
        return Card(dispatch, names, dispatches.parts_of(dispatch, self.desk))
