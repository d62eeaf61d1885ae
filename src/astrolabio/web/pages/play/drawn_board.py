"""The game's part of a table's page, and what goes with it for the page's script."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any

import msgspec
from markupsafe import Markup

from astrolabio.engine import Told
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store.storage import history
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.steady import digest_of
from astrolabio.widgets.templating import speaking


class DrawnBoard:
    """`held` is the digest of the board that the browser shows. If it is this one, nothing is drawn."""

    def __init__(self, visit: Visit, page: Page[Any, Any], unseen: Sequence[Told], held: str) -> None:
        self.page, self.unseen, self.screen = page, unseen, screen_of(page.game)
        self.digest = _digest(visit, page)
        # The pulse follows the reader's own eyes, and says nothing of borrowed ones.
        self.is_held = held == self.digest and page.viewer == visit.reader

    @cached_property
    def html(self) -> Markup:
        return Markup() if self.is_held else self.screen.board(self.page)

    def for_the_script(self) -> Markup:
        """JSON for a `<script>` element: what each pick will show, and what is to be seen moving."""
        page = self.page
        with speaking(page.voice):
            beats = [
                {"caption": page.with_names_at(told.step).narrate(told.event), "motions": motions}
                for told in self.unseen
                if (motions := list(self.screen.motions(told.event, page)))
            ]
        drawn = {"instant": page.instant, "parts": page.ahead.parts} if self.html else {}
        text = msgspec.json.encode({**drawn, "beats": beats}, enc_hook=str).decode()
        # Nothing else can end a script early, or keep it from ending.
        return Markup(text.replace("</s", "<\\/s").replace("</S", "<\\/S").replace("<!", "\\u003c!"))


def _digest(visit: Visit, page: Page[Any, Any]) -> str:
    """Of all that a screen is given, but for the instant picks, which the browser has kept up with."""
    picks = [pair for pair in page.picks.pairs if pair[0] not in page.instant]
    facts = screen_of(page.game).board_facts(page)
    game = visit.board_pulse if facts is None else digest_of(facts, visit.table.epoch)
    given = (game, visit.table.status, page.viewer, page.voice.language, page.next_mark_at)
    people = (page.names, sorted(page.bots), sorted(page.notes.items()))
    return blake2b(repr((given, people, picks, page.ahead.is_wanted)).encode(), digest_size=8).hexdigest()


def unseen_by_onlooker(visit: Visit, shown_pulse: str, most: int) -> list[Told]:
    """Only a seat has a row that says how far it has looked. An open page says so by its board's pulse."""
    seen = _last_event_at(visit.table.pk, shown_pulse[:16])[0]
    _last_event_at(visit.table.pk, visit.board_pulse)[0] = visit.last_event
    return history(visit.table, visit.reader, most, after=seen) if 0 < seen < visit.last_event else []


@lru_cache(maxsize=4_096)
def _last_event_at(table_id: str, board_pulse: str) -> list[int]:
    """Kept here, since an event's id would tell how many secret ones came before it."""
    return [0]
