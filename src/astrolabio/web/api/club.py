"""The club's ratings."""

from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema

from astrolabio.tables.club.ratings import ladder
from astrolabio.tables.club.skill import points
from astrolabio.web.api.access import PROBLEMS, answer
from astrolabio.web.pages.common import game_or_404

router = Router(tags=["club"])


class Rated(Schema):
    name: str
    rating: int
    games: int


class Ratings(Schema):
    ratings: list[Rated]


@router.get("/ratings/{slug:game}", response={200: Ratings, **PROBLEMS})
def ratings(request: HttpRequest, game: str) -> HttpResponse:
    """The members who have finished a rated game of it, best first."""
    rows = ladder(game_or_404(game).id).values_list("person__name", "mu", "games")
    return answer({"ratings": [{"name": name, "rating": points(mu), "games": n} for name, mu, n in rows]})
