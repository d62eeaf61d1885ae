"""A viewer's events from some place on, for programs that poll. A poll's work does not grow with the game."""

from functools import lru_cache

from django.db.models import Count, Max, QuerySet

from astrolabio.engine import Told, Viewer
from astrolabio.engine.formats.stored import read_stored
from astrolabio.tables.models import StoredEvent
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.play.visit import Visit


class _Bookmark:
    """How far one viewer's events have been counted: up to which step and event's id, and how many."""

    place = (-1, 0, 0)


def events_after(visit: Visit, skip: int) -> list[Told]:
    wanted = 0 if visit.table.gathering else _count(visit) - max(0, skip)
    if wanted <= 0:
        return []
    newest_first = _events(visit).order_by("-pk").values_list("data", "data_format", "phase", "step")[:wanted]
    return [Told(read_stored(visit.game, "event", *row[:2]), *row[2:]) for row in newest_first][::-1]


def _count(visit: Visit) -> int:
    """Only the events since the last poll are counted."""
    table = visit.table
    bookmark = _bookmark(table.pk, visit.viewer, table.rewinds)
    step, last_id, count = bookmark.place
    if step > table.step_count:
        # A later request has counted further than this one can see.
        return _events(visit).count()
    if step < table.step_count:
        new = _events(visit).filter(pk__gt=last_id).aggregate(count=Count("pk"), last=Max("pk"))
        count += new["count"]
        bookmark.place = table.step_count, new["last"] or last_id, count
    return count


def _events(visit: Visit) -> QuerySet[StoredEvent]:
    return visit.table.events.filter(reaching(visit.viewer), undone=False, step__lte=visit.table.step_count)


@lru_cache(maxsize=10_000)
def _bookmark(table_id: str, viewer: Viewer, rewinds: int) -> _Bookmark:
    """A rewind takes events away, so the count starts again after one."""
    return _Bookmark()
