"""A forum table as each seat and the thread may know it, in the forum's language and by the forum's names."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from astrolabio.engine import Onlooker, Viewer, Voice
from astrolabio.engine.runner import Runner
from astrolabio.forum.files import FORUM_WORDS
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.models import Replacement
from astrolabio.tables.models.audience import EVERYBODY, reaching
from astrolabio.tables.models.desk import NOTHING_SENT
from astrolabio.tables.play.holders import former_name
from astrolabio.tables.refusals import TABLE_WORDS, table_voice
from astrolabio.tables.store import queries
from astrolabio.tables.store.storage import history, runner_of
from astrolabio.widgets import Page
from astrolabio.widgets.exports import Unsent, exports_of
from astrolabio.widgets.page import WIDGET_WORDS

WORDS = (WIDGET_WORDS, FORUM_WORDS, TABLE_WORDS)


@dataclass(frozen=True)
class News:
    page: Page[Any, Any]
    unsent: Unsent
    # The step of its last event.
    step: int


class ForumPages:
    def __init__(self, roster: Roster) -> None:
        self.roster, self.desk, self.table = roster, roster.desk, roster.desk.table

    @cached_property
    def runner(self) -> Runner:
        return runner_of(self.table)

    @cached_property
    def public(self) -> Page[Any, Any]:
        return self.of(Onlooker.SPECTATOR)

    def of(self, viewer: Viewer) -> Page[Any, Any]:
        runner, view = self.runner, self.runner.view(viewer)

        @cache
        def voice_with(names: tuple[str, ...]) -> Voice:
            return runner.game.voice(self.desk.language, view, names, WORDS)

        return Page(
            game=runner.game,
            viewer=viewer,
            view=view,
            choices=runner.choices(viewer) if isinstance(viewer, int) else (),
            prompt=runner.prompt.seen_by(viewer),
            outcome=runner.outcome,
            voice=voice_with(self.roster.names),
            history=lambda wanted, last: history(self.table, wanted if runner.outcome else viewer, last),
            names=self.roster.names,
            bots=frozenset(seat.number for seat in self.roster.seats if seat.bot),
            voice_at=(lambda step: voice_with(self._names_at(step))) if self._replacements else None,
        )

    def news(self, viewer: Viewer, told_until: int) -> News | None:
        """None if the viewer has been told nothing since the event with that id."""
        rows = self.table.events.filter(
            reaching(viewer), undone=False, pk__gt=told_until, step__lte=self.table.step_count
        )
        audiences = list(rows.order_by("pk").values_list("audience", flat=True))
        is_first = told_until == NOTHING_SENT
        if not audiences and not is_first:
            return None
        page = self.public if viewer is Onlooker.SPECTATOR else self.of(viewer)
        told = page.latest_events(len(audiences)) if audiences else ()
        private = [one for one, audience in zip(told, audiences, strict=True) if audience != EVERYBODY]
        title = exports_of(page.game).phase_title(page.prompt.id, page)
        unsent = Unsent(title, [one.event for one in told], [one.event for one in private], is_first)
        return News(page, unsent, told[-1].step if told else 0)

    @cached_property
    def last_event(self) -> int:
        rows = self.table.events.filter(step__lte=self.table.step_count)
        return rows.order_by("-pk").values_list("pk", flat=True).first() or 0

    @cached_property
    def _replacements(self) -> list[Replacement]:
        return queries.replacements(self.table.pk)

    def _names_at(self, step: int) -> tuple[str, ...]:
        names, voice = list(self.roster.names), table_voice(self.desk.language)
        on_the_forum = {player.person_id: player.name for player in self.roster.everybody}
        for change in reversed(self._replacements):
            if change.step > step:
                names[change.seat] = on_the_forum.get(change.former_id or 0) or former_name(change, voice)
        return tuple(names)
