from django.db import models
from django.utils import timezone

from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import TITLE_LENGTH, StoredContent, Table

SEASON_TITLE_LENGTH = 50


class Season(models.Model):
    class Kind(models.TextChoices):
        LEAGUE = "league"
        KNOCKOUT = "knockout"

    class Status(models.TextChoices):
        OPEN = "open"
        RUNNING = "running"
        FINISHED = "finished"
        CALLED_OFF = "called_off"

    title = models.CharField(max_length=SEASON_TITLE_LENGTH, blank=True)
    kind = models.CharField(max_length=8, choices=Kind)
    organiser = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="organised")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created = models.DateTimeField(default=timezone.now)

    # What its tables are opened with. Only `club.seasons.tables` makes use of these.
    game = models.CharField(max_length=50)
    preset = models.CharField(max_length=50)
    # With a variant, the season keeps its content and name as they were when it was opened.
    variant = models.ForeignKey("Variant", models.SET_NULL, null=True, related_name="+")
    variant_name = models.CharField(max_length=TITLE_LENGTH, blank=True)
    content = models.ForeignKey(StoredContent, models.PROTECT, null=True, related_name="+")
    options = models.JSONField()
    options_format = models.PositiveIntegerField()
    table_size = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveIntegerField()
    rated = models.BooleanField(default=False)
    least_reliability = models.PositiveSmallIntegerField(default=0)

    # Of a league. 0 leaves it to be worked out at the start.
    rounds = models.PositiveSmallIntegerField(default=0)
    round = models.PositiveSmallIntegerField(default=0)
    champion = models.ForeignKey("Entrant", models.SET_NULL, null=True, related_name="+")
    # There may be a table to open, a round to draw or a champion to name.
    due = models.BooleanField(default=False, db_index=True)
    # A table could not be opened, and the organiser has been told.
    stuck = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.game} season {self.pk}"

    @property
    def over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.CALLED_OFF)


class Entrant(models.Model):
    """Somebody's place in a season. It outlives their account, so that the standings stay whole."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entrants")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="entries")
    # From 1, given at the start.
    seed = models.PositiveSmallIntegerField(default=0)
    dropped = models.BooleanField(default=False)

    class Meta:
        ordering = ("seed", "pk")
        constraints = (models.UniqueConstraint(fields=["season", "person"], name="one_entry_per_person"),)

    def __str__(self) -> str:
        return f"season {self.season_id} seed {self.seed}"


class Fixture(models.Model):
    """Who meet at one table of a round, or else who sit that round out. People go by their seeds."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="fixtures")
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    # By seat.
    seeds = models.JSONField()
    bye = models.BooleanField(default=False)
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="fixture")
    # By seat, once the game is over. A rank of 0 is a forfeit.
    ranks = models.JSONField(default=list)
    teams = models.JSONField(default=list)

    class Meta:
        ordering = ("round", "number")
        constraints = (
            models.UniqueConstraint(fields=["season", "round", "number"], name="one_fixture_per_number"),
        )

    def __str__(self) -> str:
        return f"season {self.season_id} round {self.round} table {self.number}"

    @property
    def settled(self) -> bool:
        return self.bye or bool(self.ranks)
