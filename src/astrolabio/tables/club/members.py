"""The list of members, and what each one's page tells. All of it comes from finished games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.utils.functional import cached_property

from astrolabio.engine import Text
from astrolabio.tables.club.terms import reliability
from astrolabio.tables.models import Entrant, Person, Rating, Result, Season, Table, Verdict
from astrolabio.tables.models.results import names_in
from astrolabio.tables.people.naming import plain_login_of

# The verdicts of a game that they saw through or gave up, which are those that a score is kept of.
_DECIDED = (Verdict.WON, Verdict.LOST, Verdict.DRAWN, Verdict.RESIGNED)
_NOT_PLAYED = (Verdict.CALLED_OFF, Verdict.MASTER)
CHART_POINTS = 100


def members(find: str = "") -> QuerySet[Person]:
    listed = Person.objects.filter(login__isnull=False, is_active=True, hides_page=False).order_by(
        "plain_login"
    )
    return listed.filter(plain_login__contains=plain_login_of(find)) if find else listed


def games_played(people: Sequence[Person], reader: Person | None) -> dict[int, int]:
    """By each person's id."""
    played = _shown_to(reader).filter(person__in=people).exclude(verdict__in=_NOT_PLAYED)
    return dict(played.values_list("person").annotate(Count("pk")))


def ratings_of(people: Sequence[Person]) -> dict[int, list[Rating]]:
    found: dict[int, list[Rating]] = {person.pk: [] for person in people}
    for rating in Rating.objects.filter(person__in=people).order_by("game"):
        found[rating.person_id].append(rating)
    return found


def set_hides_page(person: Person, hides: bool) -> None:
    person.hides_page = hides
    person.save(update_fields=["hides_page"])


def _shown_to(reader: Person | None) -> QuerySet[Result]:
    """A private table's results are only for those who were at it."""
    if reader is None:
        return Result.objects.filter(private=False)
    return Result.objects.filter(Q(private=False) | Q(table__in=reader.results.values("table")))


@dataclass
class Tally:
    games: int = 0
    wins: int = 0

    def add(self, verdict: str, count: int) -> None:
        self.games += count
        self.wins += count * (verdict == Verdict.WON)


@dataclass
class GameTally(Tally):
    # By kind, such as "role", and then by name.
    played_as: dict[str, dict[Text, Tally]] = field(default_factory=dict)


@dataclass
class MemberPage:
    subject: Person
    reader: Person | None

    @property
    def is_hidden(self) -> bool:
        return self.subject.hides_page and self.reader != self.subject

    @property
    def results(self) -> QuerySet[Result]:
        own = self.reader == self.subject
        return (Result.objects if own else _shown_to(self.reader)).filter(person=self.subject)

    @property
    def history(self) -> QuerySet[Result]:
        """Newest first, each with its table's `title`."""
        title = Subquery(Table.objects.filter(pk=OuterRef("table")).values("title"))
        return self.results.annotate(title=title).order_by("-ended", "-pk")

    @cached_property
    def by_game(self) -> dict[str, GameTally]:
        """The most played first."""
        games: dict[str, GameTally] = {}
        groups = self.results.exclude(verdict__in=_NOT_PLAYED).values_list("game", "played_as", "verdict")
        for game, played_as, verdict, count in groups.annotate(Count("pk")):
            tally = games.setdefault(game, GameTally())
            tally.add(verdict, count)
            for kind, name in names_in(played_as).items():
                tally.played_as.setdefault(kind, {}).setdefault(name, Tally()).add(verdict, count)
        # A rating that comes of private tables alone is public all the same.
        games |= {game: GameTally() for game in self.ratings if game not in games}
        return dict(sorted(games.items(), key=lambda item: (-item[1].games, item[0])))

    @cached_property
    def reliability(self) -> int | None:
        return reliability(self.subject)

    @cached_property
    def ratings(self) -> dict[str, Rating]:
        return {rating.game: rating for rating in self.subject.ratings.all()}

    def rating_history(self, game: str) -> list[tuple[datetime, int, int]]:
        """When each of their latest rated games ended, their rating after it and the change. Oldest first."""
        moved = self.subject.results.filter(game=game, rating__isnull=False).order_by("-ended", "-pk")
        rows = moved.values_list("ended", "rating", "change")[:CHART_POINTS]
        return [(ended, rating or 0, change or 0) for ended, rating, change in rows][::-1]

    @cached_property
    def score(self) -> Counter[str]:
        """How often the reader ended "ahead" of the subject, "behind", "level" or on one team, "together"."""
        score: Counter[str] = Counter()
        if self.reader is None or self.reader == self.subject:
            return score
        theirs = _places(self.subject.results.filter(table__in=self.reader.results.values("table")))
        mine = _places(self.reader.results.all()) if theirs else {}
        for table in mine.keys() & theirs.keys():
            (rank, team), (their_rank, their_team) = mine[table], theirs[table]
            if team and team == their_team:
                score["together"] += 1
            else:
                score["level" if rank == their_rank else "ahead" if rank < their_rank else "behind"] += 1
        return score

    @cached_property
    def titles(self) -> list[Season]:
        """The seasons that they have won."""
        entries = Entrant.objects.filter(person=self.subject).values("pk")
        return list(Season.objects.filter(champion__in=entries).order_by("-pk"))


def _places(results: QuerySet[Result]) -> dict[str, tuple[int, str]]:
    decided = results.filter(verdict__in=_DECIDED).values_list("table", "rank", "team")
    return {table: (rank, team) for table, rank, team in decided}
