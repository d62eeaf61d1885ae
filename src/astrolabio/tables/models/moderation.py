from django.db import models
from django.utils import timezone

from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import new_table_id
from astrolabio.tables.models.talk import Message


class Block(models.Model):
    """`person` takes no challenge from `blocked`, and keeps them out of their tables."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(Person, models.CASCADE, related_name="blocked_by")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "blocked"], name="one_block_per_pair"),)

    def __str__(self) -> str:
        return f"{self.person_id} blocks {self.blocked_id}"


class Report(models.Model):
    # Random, since a gap in the numbers would tell a moderator of a report that is kept from them.
    id = models.CharField(primary_key=True, max_length=10, default=new_table_id)
    message = models.ForeignKey(Message, models.CASCADE, related_name="reports")
    # The other posts that the reporter chose to send with it.
    context = models.JSONField(default=list)
    reporter = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="reports")
    reason = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    closed = models.BooleanField(default=False, db_index=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["message", "reporter"], name="one_report_per_reader"),)

    def __str__(self) -> str:
        return self.id


class Reading(models.Model):
    """A moderator has read a report from a private channel, and so can no longer join that game."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="readings")
    person = models.ForeignKey(Person, models.CASCADE, related_name="readings")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["report", "person"], name="one_reading_per_person"),)

    def __str__(self) -> str:
        return f"{self.person_id} read {self.report_id}"


class Measure(models.Model):
    """One line of the moderators' log."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss"
        HIDE = "hide"
        SHOW = "show"
        WARN = "warn"
        MUTE = "mute"
        UNMUTE = "unmute"
        BAN = "ban"
        READMIT = "readmit"
        APPOINT = "appoint"
        RELIEVE = "relieve"

    kind = models.CharField(max_length=7, choices=Kind)
    # None for the command line, and for a deleted account.
    by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="measures_taken")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="measures")
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="measures")
    note = models.TextField(blank=True)
    until = models.DateTimeField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return f"{self.kind} {self.person_id}"

    @property
    def hours(self) -> int:
        """How long a mute is."""
        return round((self.until - self.at).total_seconds() / 3_600) if self.until else 0
