"""Who may read a row, as one bit per seat."""

from collections.abc import Iterable

from django.db.models import F, Q
from django.db.models.lookups import GreaterThan

from astrolabio.engine import Onlooker, Viewer

EVERYBODY = -1


def audience_of(seats: Iterable[int] | None) -> int:
    return EVERYBODY if seats is None else sum(1 << seat for seat in set(seats))


def reaching(viewer: Viewer) -> Q:
    """The one filter between stored events or messages and whoever reads them."""
    if viewer is Onlooker.MASTER:
        return Q()
    if isinstance(viewer, Onlooker):
        return Q(audience=EVERYBODY)
    return Q(GreaterThan(F("audience").bitand(1 << viewer), 0))
