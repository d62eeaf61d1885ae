import secrets

from django.db import models
from django.utils import timezone

from astrolabio.tables.models.people import Person

TITLE_LENGTH = 60
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_table_id() -> str:
    """Random, so that ids say nothing of how many tables there are."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


def new_token() -> str:
    return secrets.token_urlsafe(16)


class StoredContent(models.Model):
    """One version of a game's content, shared by the tables that started with it."""

    digest = models.CharField(primary_key=True, max_length=64)
    game = models.CharField(max_length=50)
    data_format = models.PositiveIntegerField()
    data = models.TextField()

    def __str__(self) -> str:
        return f"{self.game} {self.digest[:8]}"


class Table(models.Model):
    class Status(models.TextChoices):
        GATHERING = "gathering"
        PLAYING = "playing"
        FINISHED = "finished"

    id = models.CharField(primary_key=True, max_length=10, default=new_table_id)
    game = models.CharField(max_length=50)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    host = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="hosted")
    private = models.BooleanField(default=False)
    invitation = models.CharField(max_length=32, unique=True, default=new_token)
    status = models.CharField(max_length=10, choices=Status, default=Status.GATHERING)
    created = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    # How the match began. With the stored steps, this is its record.
    players = models.PositiveSmallIntegerField()
    options = models.JSONField()
    options_format = models.PositiveIntegerField()
    position = models.JSONField(null=True, blank=True)
    content = models.ForeignKey(StoredContent, models.PROTECT, null=True)
    rules_version = models.PositiveIntegerField(default=0)
    seed = models.CharField(max_length=64, blank=True)
    bot_seed = models.CharField(max_length=64, blank=True)

    # Where it stands. The state is text because a database's JSON type may reorder keys.
    state = models.TextField(blank=True)
    state_format = models.PositiveIntegerField(default=0)
    epoch = models.PositiveIntegerField(default=0)
    dice_counts = models.JSONField(default=dict)
    step_count = models.PositiveIntegerField(default=0)
    digest = models.CharField(max_length=64, blank=True)
    phase = models.CharField(max_length=50, blank=True)
    phase_number = models.IntegerField(default=0)
    outcome = models.JSONField(null=True, blank=True)

    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    phase_started = models.DateTimeField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True, db_index=True)
    bots_due = models.BooleanField(default=False, db_index=True)

    post_count = models.PositiveIntegerField(default=0)
    hidden_post_count = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = (models.Index(fields=["status", "private", "-created"]),)

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    @property
    def gathering(self) -> bool:
        return self.status == self.Status.GATHERING

    @property
    def playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def phase_id(self) -> str:
        return f"{self.phase}-{self.phase_number}" if self.phase else ""

    def is_hosted_by(self, person: Person | None) -> bool:
        return person is not None and self.host_id == person.pk


class Seat(models.Model):
    """Holds a person, a bot or nobody. What a seat has done and been told belongs to the seat."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    bot = models.CharField(max_length=30, blank=True)
    must_act = models.BooleanField(default=False)
    own_moves = models.PositiveIntegerField(default=0)
    last_seen_event = models.BigIntegerField(default=0)
    # How many messages of each channel it has read.
    read = models.JSONField(default=dict)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "person"], name="one_seat_per_person"),
        )

    def __str__(self) -> str:
        return f"{self.table_id}:{self.number}"

    @property
    def empty(self) -> bool:
        return self.person_id is None and not self.bot


class Heartbeat(models.Model):
    """When the clocks were last watched. The one row exists while any clock runs."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
