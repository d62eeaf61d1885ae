from django.db import models
from django.utils import timezone

from astrolabio.tables.models.notices import Address
from astrolabio.tables.models.tables import new_token


class Installation(models.Model):
    """The one row that ties a database to its data folder and its secret key."""

    # Also written in the data folder. A restored copy gets a new one, so that it is told from the original.
    token = models.CharField(max_length=32, default=new_token)
    # A hash of the secret key with which the site was last served.
    key_check = models.CharField(max_length=64)
    # Rewritten by the health check, to find out whether the database takes writes.
    filler = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.token


class Backup(models.Model):
    """A backup that was made and checked."""

    # Relative to the data folder if it is inside it, so that the folder can be moved.
    file = models.TextField()
    machine = models.CharField(max_length=255)
    made = models.DateTimeField()
    # The site made it by itself, and will delete it. One that the admin made is never deleted.
    daily = models.BooleanField()

    def __str__(self) -> str:
        return self.file


class Chore(models.Model):
    """A job of upkeep that one process at a time does."""

    class Name(models.TextChoices):
        BACKUP = "backup"
        HOUSEKEEPING = "housekeeping"

    name = models.CharField(primary_key=True, max_length=20, choices=Name)
    not_before = models.DateTimeField(default=timezone.now)
    # Why the last try failed, if it did.
    failure = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name


class ReportedProblem(models.Model):
    """A problem of which the admins have had a notice."""

    key = models.CharField(primary_key=True, max_length=50)
    last_seen = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class MailFailure(models.Model):
    # The reply may quote the address, so it is deleted with it. None for a test mail.
    address = models.ForeignKey(Address, models.CASCADE, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    reply = models.TextField()
    # No mail has gone out since, and the fault was not that of one mailbox.
    standing = models.BooleanField()

    def __str__(self) -> str:
        return self.reply
