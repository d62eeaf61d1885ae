from django.db import models
from django.utils import timezone

from astrolabio.tables.models.history import KEY_LENGTH, StoredEvent
from astrolabio.tables.models.people import Person
from astrolabio.tables.models.seats import Seat
from astrolabio.tables.models.tables import Table

CHANNEL_LENGTH = 70
NOTE_KEY_LENGTH = 100


class Message(models.Model):
    """Somebody's post, or an event or a happening that stands among the posts."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="messages", db_index=False)
    channel = models.CharField(max_length=CHANNEL_LENGTH)
    # Only the thread's are numbered: elsewhere a number would tell how much was said before one came in.
    number = models.PositiveIntegerField(null=True, blank=True)
    audience = models.BigIntegerField()
    author = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="messages")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    phase = models.CharField(max_length=70, blank=True)
    text = models.TextField(blank=True)
    searchable = models.TextField(blank=True)
    event = models.ForeignKey(StoredEvent, models.CASCADE, null=True, related_name="+")
    happening = models.TextField(blank=True)
    # A bot's post: its `texts` by language, and the `step` at which the seats had the names that it means.
    remark = models.JSONField(null=True, blank=True)
    awaits_bots = models.BooleanField(default=False)
    by_master = models.BooleanField(default=False)
    key = models.CharField(max_length=KEY_LENGTH, blank=True)
    hidden = models.BooleanField(default=False)
    # Hidden by a moderator, so that the host cannot show it again.
    moderated = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "number"], name="one_post_per_number"),)
        indexes = (
            models.Index(fields=["table", "key"]),
            models.Index(fields=["table"], condition=models.Q(awaits_bots=True), name="posts_awaiting_bots"),
        )

    def __str__(self) -> str:
        return f"{self.table_id} {self.channel} {self.number}"


class Note(models.Model):
    """One entry of a seat's private notebook, or a draft."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="notes")
    key = models.CharField(max_length=NOTE_KEY_LENGTH)
    text = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["seat", "key"], name="one_note_per_key"),)

    def __str__(self) -> str:
        return f"{self.seat_id} {self.key}"
