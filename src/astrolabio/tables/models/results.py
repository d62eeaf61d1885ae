import msgspec
from django.db import models

from astrolabio.engine import Text
from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import Table

names_in = msgspec.json.Decoder(dict[str, Text]).decode


class Verdict(models.TextChoices):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    RESIGNED = "resigned"
    # They left the seat to somebody else, or to a bot.
    REPLACED = "replaced"
    # They took over a seat, and it did not win.
    STOOD_IN = "stood_in"
    CALLED_OFF = "called_off"
    MASTER = "master"


class Result(models.Model):
    """How a finished game went for one person. Its id gives the order in which games are rated."""

    # A rated result outlives its table and its person, since others' ratings are rebuilt from it.
    table = models.ForeignKey(Table, models.DO_NOTHING, db_constraint=False, related_name="results")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="results", db_index=False)
    # Random, and the same on all the results of one deleted account.
    alias = models.CharField(max_length=32, blank=True)
    game = models.CharField(max_length=50)
    private = models.BooleanField()
    ended = models.DateTimeField()

    verdict = models.CharField(max_length=10, choices=Verdict)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    rank = models.PositiveSmallIntegerField(default=0)
    team = models.CharField(max_length=50, blank=True)
    # Whether they held the seat at the start, and at the end.
    began = models.BooleanField(default=True)
    stayed = models.BooleanField(default=True)
    # JSON, such as {"role": {"es": "Médico", "en": "Doctor"}}. It is text so that rows can be grouped by it.
    played_as = models.TextField(default="{}")
    deadlines_met = models.PositiveIntegerField(default=0)
    deadlines_missed = models.PositiveIntegerField(default=0)

    rated = models.BooleanField(default=False)
    # Their rating afterwards, and how far it moved. None where the game left it alone.
    rating = models.IntegerField(null=True, blank=True)
    change = models.IntegerField(null=True, blank=True)

    class Meta:
        indexes = (models.Index(fields=["person", "-ended"]),)

    def __str__(self) -> str:
        return f"{self.table_id}: {self.person_id} {self.verdict}"

    @property
    def played_as_names(self) -> dict[str, Text]:
        return names_in(self.played_as)


class Rating(models.Model):
    """Where somebody's rated results in one game have left them. It can be rebuilt from those."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=50)
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.PositiveIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "game"], name="one_rating_per_game"),)
        indexes = (models.Index(fields=["game", "-mu", "person", "games"]),)

    def __str__(self) -> str:
        return f"{self.game}: {self.person_id}"


class Ladder(models.Model):
    """One row for each game, which is locked while that game's ratings change."""

    game = models.CharField(primary_key=True, max_length=50)
    rebuilds_asked = models.PositiveIntegerField(default=0)
    rebuilds_done = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.game
