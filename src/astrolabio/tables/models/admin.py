from django.db import models

SITE_NAME_LENGTH = 40
LINE_LENGTH = 200
PATH_LENGTH = 500


class Registration(models.TextChoices):
    OPEN = "open"
    INVITATION = "invitation"
    CLOSED = "closed"


class SiteSettings(models.Model):
    """The one row of what the admin has chosen. Every page reads it, so it holds nothing large."""

    name = models.CharField(max_length=SITE_NAME_LENGTH, blank=True)
    contact = models.CharField(max_length=LINE_LENGTH, blank=True)
    forum = models.CharField(max_length=LINE_LENGTH, blank=True)
    # It changes with the logo, so that browsers can keep each one for good. Empty where there is none.
    logo_digest = models.CharField(max_length=16, blank=True)
    # The games of which no table can be opened. One that is installed later is therefore offered.
    withheld_games = models.JSONField(default=list)
    registration = models.CharField(max_length=10, choices=Registration, default=Registration.OPEN)
    backup_folder = models.CharField(max_length=PATH_LENGTH, blank=True)
    first_admin_code = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.name or "Astrolabio"

    def offers(self, game_id: str) -> bool:
        return game_id not in self.withheld_games


class SiteText(models.Model):
    """One of the admin's texts, in one language, written as a post is."""

    class Kind(models.TextChoices):
        WELCOME = "welcome"
        LEGAL = "legal"
        PRIVACY = "privacy"

    kind = models.CharField(max_length=10, choices=Kind)
    language = models.CharField(max_length=2)
    text = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["kind", "language"], name="one_text_per_language"),)

    def __str__(self) -> str:
        return f"{self.kind} in {self.language}"


class Logo(models.Model):
    """The club's logo, as a square PNG with that many pixels to a side."""

    size = models.PositiveSmallIntegerField(primary_key=True)
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"logo at {self.size}"
