"""The page that tells how a finished game went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from astrolabio.engine import Onlooker
from astrolabio.tables.play.rounds import Round, closed_rounds, events_between
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import picks_of
from astrolabio.web.pages.play.screen_page import voice_of, voices_of
from astrolabio.web.pages.rendering import page
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets import Series, line_chart, screen_of
from astrolabio.widgets.recap import Recap, Score, TurningPoint, recap_of


@dataclass(frozen=True)
class Turning:
    point: TurningPoint
    round: Round
    # Before and after: whoever is followed, and then their strongest rival.
    scores: Sequence[tuple[Score, Score]]
    sentences: Sequence[str]


@require_safe
def recap(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_of(request, table_id).looking(Onlooker.MASTER)
    rules = recap_of(visit.game)
    if rules is None:
        raise Http404
    rounds = closed_rounds(visit, tuple(screen_of(visit.game).setup_phases))
    voice = voice_of(visit)
    shown: dict[str, Any] = {"chart": None}
    if rounds:
        scores = [rules.scores(one.view, voice) for one in rounds]
        followed = _followed(visit, scores[-1], picks_of(request).number("follow"))
        turnings = list(_turnings(visit, rules, rounds, scores, followed))
        lines = [
            Series(last.seats[0], last.label, [row[place].value for row in scores], place == followed)
            for place, last in enumerate(scores[-1])
        ]
        numbers, flags = [one.number for one in rounds], [one.point.index for one in turnings]
        shown = {
            "chart": line_chart(voice, voice.say("recap.score"), lines, numbers=numbers, flags=flags),
            "turnings": turnings,
            "finals": scores[-1],
            "followed": followed,
        }
    return page(request, "table/recap.html", voice=voice, game=visit.game, table=visit.table, **shown)


def _followed(visit: Visit, finals: Sequence[Score], asked: int | None) -> int:
    """Whose story is told: the reader's own, or for an onlooker the winner's."""
    if asked is not None and 0 <= asked < len(finals):
        return asked
    seats = (visit.seat.number,) if visit.seat else visit.outcome.winners if visit.outcome else ()
    return next((place for place, score in enumerate(finals) if set(seats) & set(score.seats)), 0)


def _turnings(
    visit: Visit, rules: Recap[Any], rounds: Sequence[Round], scores: Sequence[Sequence[Score]], followed: int
) -> Iterator[Turning]:
    voice_at = voices_of(visit)
    for point in rules.turning_points([[score.value for score in row] for row in scores], followed):
        told = events_between(visit, rounds[point.index - 1], rounds[point.index])
        telling = [told[place] for place in rules.most_telling([one.event for one in told])]
        changes = list(zip(scores[point.index - 1], scores[point.index], strict=True))
        own = changes.pop(followed)
        yield Turning(
            point,
            rounds[point.index],
            (own, max(changes, key=lambda change: change[1].value)),
            [visit.game.narrate(one.event, voice_at(one.step)) for one in telling],
        )
