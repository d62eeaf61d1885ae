import secrets

from django.db import models
from django.utils import timezone

from astrolabio.tables.clock.pace import Pace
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
    # Sees every secret, and never has a seat. At a practice table the máster plays every seat.
    master = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="mastered")
    master_left = models.BooleanField(default=False)
    # When the host last looked at the table, to within an hour.
    host_seen = models.DateTimeField(default=timezone.now)
    # The other players have undone a pause or an extension of a host who plays, who now has no more say.
    host_overruled = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    private = models.BooleanField(default=False)
    # At a forum table, whether players may roll their own dice.
    takes_brought_dice = models.BooleanField(default=False)
    hints = models.BooleanField(default=True)
    # Until the start it is only what the host has asked for: see `club.terms.unrated_because`.
    rated = models.BooleanField(default=False)
    # A percentage of deadlines met.
    least_reliability = models.PositiveSmallIntegerField(default=0)
    season = models.ForeignKey("Season", models.SET_NULL, null=True, blank=True, related_name="+")
    invitation = models.CharField(max_length=32, unique=True, default=new_token)
    status = models.CharField(max_length=10, choices=Status, default=Status.GATHERING)
    created = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    starts_when_full = models.BooleanField(default=True)
    starts_at = models.DateTimeField(null=True, blank=True)
    roll_call = models.BooleanField(default=False)

    # How the match began. With the stored steps, this is its record.
    players = models.PositiveSmallIntegerField()
    options = models.JSONField()
    position = models.JSONField(null=True, blank=True)
    # The game's format in which those two are written. Once the match has begun they are never rewritten.
    opening_format = models.PositiveIntegerField()
    record_format = models.PositiveIntegerField(default=1)
    content = models.ForeignKey(StoredContent, models.PROTECT, null=True)
    # A table that is opened with a variant has its `content` from then on, and its name, which is else empty.
    variant = models.ForeignKey("Variant", models.SET_NULL, null=True, related_name="tables")
    variant_name = models.CharField(max_length=TITLE_LENGTH, blank=True)
    rules_version = models.PositiveIntegerField(default=0)
    seed = models.CharField(max_length=64, blank=True)
    # As it was published at the start. It is never worked out again.
    seed_hash = models.CharField(max_length=64, blank=True)
    bot_seed = models.CharField(max_length=64, blank=True)

    # Where it stands. The state is text because a database's JSON type may reorder keys.
    state = models.TextField(blank=True)
    state_format = models.PositiveIntegerField(default=0)
    epoch = models.PositiveIntegerField(default=0)
    rewinds = models.PositiveIntegerField(default=0)
    dice_counts = models.JSONField(default=dict)
    # The rolls that players have brought for this phase.
    brought_dice = models.JSONField(default=list)
    step_count = models.PositiveIntegerField(default=0)
    digest = models.CharField(max_length=64, blank=True)
    # The digest that release 1 published, if private messages have since been taken out of the record.
    former_digest = models.CharField(max_length=64, blank=True)
    phase = models.CharField(max_length=50, blank=True)
    phase_number = models.IntegerField(default=0)
    outcome = models.JSONField(null=True, blank=True)

    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    deadline_hour = models.PositiveSmallIntegerField(null=True, blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    free_weekends = models.BooleanField(default=False)
    phase_opened = models.DateTimeField(default=timezone.now)
    phase_closes = models.DateTimeField(null=True, blank=True)
    # How long the phase's clock was to run, of which its marks are shares.
    phase_seconds = models.FloatField(default=0)
    # The time that a host who plays has added to this phase.
    host_extra_seconds = models.FloatField(default=0)
    paused_at = models.DateTimeField(null=True, blank=True)
    paused_by_host = models.BooleanField(default=False)
    rules_failed = models.BooleanField(default=False)

    # What the worker must do next: pass a mark or start the game, remind the idle, ask the bots.
    deadline = models.DateTimeField(null=True, blank=True, db_index=True)
    remind_at = models.DateTimeField(null=True, blank=True, db_index=True)
    bots_due = models.BooleanField(default=False)
    bots_claimed = models.DateTimeField(null=True, blank=True)
    # When its bots last answered or, if that is later, were called on.
    bots_answered = models.DateTimeField(default=timezone.now)

    post_count = models.PositiveIntegerField(default=0)
    hidden_post_count = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = (
            models.Index(fields=["status", "private", "-created"]),
            # The admin's status finds stopped tables in it, without reading every table's state.
            models.Index(fields=["status", "id", "game", "rules_failed"], name="stopped_tables"),
            models.Index(
                fields=["bots_answered"], condition=models.Q(bots_due=True), name="waiting_for_bots"
            ),
        )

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
    def has_stakes(self) -> bool:
        return self.rated or self.season_id is not None

    @property
    def phase_id(self) -> str:
        return f"{self.phase}-{self.phase_number}" if self.phase else ""

    @property
    def prompt_id(self) -> str:
        """What a move names, so that it never lands on a later phase or on a rewound one."""
        return f"{self.phase_id}~{self.rewinds}" if self.rewinds else self.phase_id

    @property
    def pace(self) -> Pace:
        return Pace(self.turn_seconds, self.deadline_hour, self.time_zone, self.free_weekends)

    def is_mastered_by(self, person: Person | None) -> bool:
        return person is not None and self.master_id == person.pk

    def is_hosted_by(self, person: Person | None) -> bool:
        return person is not None and self.host_id == person.pk


class Heartbeat(models.Model):
    """When the clocks were last watched. The one row exists while any clock runs."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
