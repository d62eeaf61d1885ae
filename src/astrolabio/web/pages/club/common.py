"""What the club's views share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from astrolabio.engine import Refusal
from astrolabio.tables.club.ratings import rated_games
from astrolabio.tables.models import Person
from astrolabio.tables.store.games import offered_games
from astrolabio.web.pages.rendering import page, site_voice

_PAGE_LENGTH = 50


def club_page(request: HttpRequest, name: str, **context: Any) -> HttpResponse:
    games = {game.id: game for game in offered_games()}
    return page(request, f"club/{name}.html", games=games, rated_games=rated_games(games), **context)


def paged(request: HttpRequest, rows: QuerySet[Any], length: int = _PAGE_LENGTH) -> Page[Any]:
    return Paginator(rows, length).get_page(request.GET.get("page"))


def subject_or_404(person_id: int) -> Person:
    return get_object_or_404(Person, pk=person_id, merged_into=None)


@contextmanager
def flashing_refusals(request: HttpRequest) -> Iterator[None]:
    """A refusal ends the block, and is shown on top of the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, site_voice().explain(refusal))
