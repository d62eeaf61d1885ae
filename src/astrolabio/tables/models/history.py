from django.db import models
from django.utils import timezone

from astrolabio.tables.models.tables import Table

KEY_LENGTH = 100


class StoredStep(models.Model):
    """One of the record's steps. Numbered from 1."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="steps")
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    key = models.CharField(max_length=KEY_LENGTH, blank=True)
    phase = models.CharField(max_length=70)
    data = models.TextField()
    # The whole of an intervention, which is shown once the game is over.
    happening = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "number"], name="one_step_per_number"),)
        indexes = (models.Index(fields=["table", "seat", "key"]),)

    def __str__(self) -> str:
        return f"{self.table_id} step {self.number}"


class StoredEvent(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="events")
    step = models.PositiveIntegerField()
    phase = models.CharField(max_length=70)
    audience = models.BigIntegerField()
    data_format = models.PositiveIntegerField()
    data = models.TextField()
    undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.table_id} event of step {self.step}"


class Snapshot(models.Model):
    """The state as a phase opened, compressed."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="snapshots")
    step = models.PositiveIntegerField()
    phase = models.CharField(max_length=70)
    data_format = models.PositiveIntegerField()
    data = models.BinaryField()
    # Otherwise `data` holds edits to the table's snapshot before it: see `store/snapshots.py`.
    whole = models.BooleanField(default=True)
    epoch = models.PositiveIntegerField()
    # The game's `round_of` this state. None until it is first needed, in a snapshot of release 1.
    round = models.PositiveIntegerField(null=True, blank=True)
    undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.table_id} at {self.phase}"
