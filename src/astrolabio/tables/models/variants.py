from django.db import models
from django.utils import timezone

from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import TITLE_LENGTH, StoredContent, new_table_id

DESCRIPTION_LENGTH = 2_000
KEY_LENGTH = 40


class Variant(models.Model):
    """Somebody's own version of a game's content."""

    class Access(models.TextChoices):
        PRIVATE = "private"
        LINK = "link"
        LISTED = "listed"

    id = models.CharField(primary_key=True, max_length=10, default=new_table_id)
    owner = models.ForeignKey(Person, models.CASCADE, related_name="variants")
    # Of the form that made it, so that sending that form twice makes one variant.
    key = models.CharField(max_length=KEY_LENGTH, blank=True)
    game = models.CharField(max_length=50)
    name = models.CharField(max_length=TITLE_LENGTH)
    description = models.TextField(blank=True)
    language = models.CharField(max_length=2)
    access = models.CharField(max_length=10, choices=Access, default=Access.PRIVATE)
    changed = models.DateTimeField(default=timezone.now)

    # The variant of which it is a copy, and that one's content at the time. Both are null for a game's copy.
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    parent_content = models.ForeignKey(StoredContent, models.PROTECT, null=True, related_name="+")

    # What its owner is editing. Both are text because a database's JSON type may reorder keys.
    draft = models.TextField()
    draft_format = models.PositiveIntegerField()
    scraps = models.TextField(default="{}")
    revision = models.PositiveIntegerField(default=0)
    # The last draft that got through its trial games. Tables are opened with it, and other people see it.
    content = models.ForeignKey(StoredContent, models.PROTECT, related_name="+")

    class Meta:
        indexes = (models.Index(fields=["access", "-changed"]),)

    def __str__(self) -> str:
        return self.name


class Experiment(models.Model):
    """Matches between bots that compare a variant with its parent."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        STOPPED = "stopped"
        OUT_OF_TIME = "out_of_time"
        FAILED = "failed"

    variant = models.OneToOneField(Variant, models.CASCADE, related_name="experiment")
    before = models.ForeignKey(StoredContent, models.PROTECT, related_name="+")
    after = models.ForeignKey(StoredContent, models.PROTECT, related_name="+")
    players = models.PositiveSmallIntegerField()
    matches = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0)
    findings = models.TextField(blank=True)
    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING, db_index=True)
    # When a server took its next matches, and when it last had its turn.
    claimed = models.DateTimeField(null=True, blank=True)
    served = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.variant_id} {self.played}/{self.matches}"

    @property
    def running(self) -> bool:
        return self.status == self.Status.RUNNING


class LabTime(models.Model):
    """How long the lab has worked for one person, on the last day on which it did."""

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="lab_time")
    day = models.DateField()
    seconds = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"{self.day}: {self.seconds:.0f} s"
