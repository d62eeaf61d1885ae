from django.db import models
from django.utils import timezone

from astrolabio.tables.models.people import NAME_LENGTH, Person
from astrolabio.tables.models.tables import Table


class Seat(models.Model):
    """Holds a person, a bot or nobody. What a seat has done and been told belongs to the seat."""

    class Wish(models.TextChoices):
        PAUSE = "pause"
        RESUME = "resume"
        EXTEND = "extend"

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    bot = models.CharField(max_length=30, blank=True)
    # The name of a seat that the máster plays, at a practice table.
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    answered_roll_call = models.BooleanField(default=False)

    must_act = models.BooleanField(default=False)
    own_moves = models.PositiveIntegerField(default=0)
    # The last prompt for which anything was sent other than by a bot.
    sent_in = models.CharField(max_length=80, blank=True)
    missed_in_a_row = models.PositiveIntegerField(default=0)
    away_until = models.DateTimeField(null=True, blank=True)
    bot_covers_absence = models.BooleanField(default=False)
    wants_replacing = models.BooleanField(default=False)
    wish = models.CharField(max_length=10, choices=Wish, blank=True)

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
        return self.person_id is None and not self.bot and not self.label

    @property
    def away(self) -> bool:
        return self.away_until is not None and self.away_until > timezone.now()

    @property
    def played_by_bot(self) -> bool:
        return bool(self.bot) or (self.away and self.bot_covers_absence)


class Reserve(models.Model):
    """Somebody who would take a seat, or the máster's place, if one came free."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="reserves")
    person = models.ForeignKey(Person, models.CASCADE, related_name="reserves")

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=["table", "person"], name="one_reserve_per_person"),)

    def __str__(self) -> str:
        return f"{self.table_id} reserve {self.person_id}"


class Stint(models.Model):
    """Somebody's time in a seat, or as máster, once the game had started. They know its secrets for good."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="stints")
    person = models.ForeignKey(Person, models.CASCADE, related_name="stints")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    left = models.BooleanField(default=False)
    resigned = models.BooleanField(default=False)
    missed_deadlines = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.table_id} stint {self.person_id}"

    @property
    def result(self) -> str:
        if self.seat is None:
            return "master"
        if self.left or self.resigned:
            return "resigned" if self.resigned else "replaced"
        if self.table.outcome is None:
            return "playing"
        winners = self.table.outcome["winners"]
        return "won" if self.seat in winners else "lost" if winners else "drawn"
