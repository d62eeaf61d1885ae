from django.db import models
from django.utils import timezone

from astrolabio.engine.progress import CALLED_OFF
from astrolabio.tables.models.people import NAME_LENGTH, Person
from astrolabio.tables.models.tables import Table


class Seat(models.Model):
    """Holds a person, a bot or nobody. What a seat has done and been told belongs to the seat."""

    class Wish(models.TextChoices):
        PAUSE = "pause"
        RESUME = "resume"
        EXTEND = "extend"
        # To take back the time that a host who plays has added.
        SHORTEN = "shorten"
        NEW_HOST = "new_host"
        CALL_OFF = "call_off"

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    # Before the start, the only person who can take it: a challenge or a rematch awaits them.
    held_for = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True, related_name="held_seats")
    bot = models.CharField(max_length=30, blank=True)
    # The name of a seat that the máster plays, at a practice table.
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Its player has deleted their account, and no bot was needed to play on.
    abandoned = models.BooleanField(default=False)
    # 2 for "Antares 2", and 1 for a name that it had first. None until the seat is in a game.
    namesake = models.PositiveSmallIntegerField(null=True, blank=True)
    answered_roll_call = models.BooleanField(default=False)

    must_act = models.BooleanField(default=False)
    own_moves = models.PositiveIntegerField(default=0)
    # The last prompt for which anything was sent other than by a bot.
    sent_in = models.CharField(max_length=80, blank=True)
    missed_in_a_row = models.PositiveIntegerField(default=0)
    # When its player last looked at the table, to within an hour.
    last_seen = models.DateTimeField(default=timezone.now)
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
        return self.person_id is None and not self.bot and not self.label and not self.abandoned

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


class Bar(models.Model):
    """Somebody whom the host keeps out of a table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="bars")
    person = models.ForeignKey(Person, models.CASCADE, related_name="bars")

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=["table", "person"], name="one_bar_per_person"),)

    def __str__(self) -> str:
        return f"{self.table_id} bars {self.person_id}"


class Replacement(models.Model):
    """A seat changed hands at this step. What it did until then was done by its `former` player."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="replacements")
    step = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    # None for a bot, and for somebody who has deleted their account.
    former = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="replacements")
    former_was_bot = models.BooleanField(default=False)

    class Meta:
        ordering = ("step",)

    def __str__(self) -> str:
        return f"{self.table_id}:{self.seat} at step {self.step}"


class Stint(models.Model):
    """Somebody's time in a seat, or as máster, once the game had started. They know its secrets for good."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="stints")
    person = models.ForeignKey(Person, models.CASCADE, related_name="stints")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    left = models.BooleanField(default=False)
    resigned = models.BooleanField(default=False)
    missed_deadlines = models.PositiveIntegerField(default=0)
    # The steps at which those deadlines passed, so that a rewind can take them back.
    missed_at = models.JSONField(default=list)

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
        if winners:
            return "won" if self.seat in winners else "lost"
        return "called_off" if self.table.outcome["reason"] == CALLED_OFF else "drawn"
