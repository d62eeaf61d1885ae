from django.db import models
from django.utils import timezone

from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import TITLE_LENGTH, Table, new_token

TARGET_LENGTH = 1_000


class About(models.TextChoices):
    """A notice is only one of these and a table, so it has no room for a secret."""

    TURN = "turn"
    DEADLINE = "deadline"
    MENTION = "mention"
    RESULT = "result"
    ROLL_CALL = "roll_call"
    SEATED = "seated"
    REMATCH = "rematch"
    NEEDS_YOU = "needs_you"
    UNSEATED = "unseated"
    OFF_RESERVE = "off_reserve"
    MOVED = "moved"
    CLOSED = "closed"
    HOSTING = "hosting"
    NOT_HOSTING = "not_hosting"
    MASTERING = "mastering"
    MASTER_LEFT = "master_left"
    NEW_START = "new_start"
    PAUSED = "paused"
    RESUMED = "resumed"
    NEW_DEADLINE = "new_deadline"
    CHALLENGE = "challenge"
    DECLINED = "declined"
    DROPPED = "dropped"
    ORGANISING = "organising"
    SEASON_OFF = "season_off"
    SEASON_OVER = "season_over"
    SEASON_STUCK = "season_stuck"
    REPORT = "report"
    WARNED = "warned"
    MUTED = "muted"
    POST_HIDDEN = "post_hidden"
    # For an admin, about the site.
    PROBLEM = "problem"
    # These go only to an address.
    NEWS = "news"
    WELCOME = "welcome"
    RESET = "reset"


class Notice(models.Model):
    """Shown in the site. A new one takes the place of an older one of its kind."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="notices")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")
    # Where there is no `table`, what the notice is about: a table that has been closed, or a season.
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    about = models.CharField(max_length=12, choices=About)
    at = models.DateTimeField(default=timezone.now)
    seen = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["person", "table", "about"], name="one_notice_of_a_kind"),
        )

    def __str__(self) -> str:
        return f"{self.about} at {self.table_id}"


class Address(models.Model):
    """Where a person's notices go, or a table's public news."""

    class Kind(models.TextChoices):
        MAIL = "mail"
        PUSH = "push"
        CHAT = "chat"

    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="addresses")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="addresses")
    kind = models.CharField(max_length=4, choices=Kind)
    # A mail address, a push subscription as JSON, or a chat's address as `targets.chat_target` writes it.
    target = models.CharField(max_length=TARGET_LENGTH)
    label = models.CharField(max_length=254)
    language = models.CharField(max_length=2)
    # The site's address as its owner saw it, for the links that are sent.
    origin = models.CharField(max_length=200)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    confirmed = models.BooleanField(default=True)
    enabled = models.BooleanField(default=True)
    last_sent = models.DateTimeField(null=True, blank=True)
    # Like `last_sent`, but leaving out the letters that its owner asked for, such as a confirmation.
    last_notified = models.DateTimeField(null=True, blank=True)
    failing = models.BooleanField(default=False)
    # Its service has asked not to be sent anything until then.
    not_before = models.DateTimeField(null=True, blank=True)
    # The last event that a table's news has told.
    last_event = models.BigIntegerField(default=0)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.label


class Outgoing(models.Model):
    """The outbox. A row stays until it is delivered or given up."""

    address = models.ForeignKey(Address, models.CASCADE, related_name="outgoing")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")
    # As in `Notice`.
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    about = models.CharField(max_length=12, choices=About)
    due = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["address", "table", "about"],
                condition=models.Q(attempts=0),
                name="one_unsent_of_a_kind",
            ),
        )

    def __str__(self) -> str:
        return f"{self.about} for address {self.address_id}"
