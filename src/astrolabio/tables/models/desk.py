from django.db import models
from django.utils import timezone

from astrolabio.tables.models.history import KEY_LENGTH
from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import Table, new_token

FORUM_NAME_LENGTH = 50
# No event has this id, and one that has been sent nothing stands before the first.
NOTHING_SENT = -1


class Desk(models.Model):
    """What makes a table a forum table."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="desk")
    # How her forum wants its messages. A `longest` of 0 never splits one.
    language = models.CharField(max_length=10)
    markup = models.CharField(max_length=10)
    longest = models.PositiveIntegerField(default=0)
    # The id of the last event that the thread has been given.
    told_until = models.BigIntegerField(default=NOTHING_SENT)
    # Authors who do not play, such as the máster. What they write is never read.
    bystanders = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"desk of {self.table_id}"


class ForumPlayer(models.Model):
    """Somebody from the sign-up list. Their `person` sits at the table, once did, or is a reserve."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="forum_players")
    person = models.ForeignKey(Person, models.CASCADE, related_name="forum_players")
    # As the forum spells it. The person's name differs where the site could not give them this one.
    name = models.CharField(max_length=FORUM_NAME_LENGTH)
    other_names = models.JSONField(default=list)
    link = models.CharField(max_length=32, unique=True, default=new_token)
    # They read their results on the site, so no private message is due to them.
    on_site = models.BooleanField(default=False)
    told_until = models.BigIntegerField(default=NOTHING_SENT)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name


class Paste(models.Model):
    """One page that the máster brought to the desk, or one order that she typed."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="pastes")
    key = models.CharField(max_length=KEY_LENGTH)
    phase = models.CharField(max_length=70)
    in_thread = models.BooleanField()
    typed = models.BooleanField(default=False)
    # How many of its posts the desk had already.
    repeated = models.PositiveIntegerField(default=0)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.table_id} paste {self.pk}"


class PastedPost(models.Model):
    """A private message, or a post of the thread. The first fields are those of a `ForumPost`."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYED = "played"
        DISMISSED = "dismissed"

    class Bound(models.TextChoices):
        FIRST = "first"
        LAST = "last"

    table = models.ForeignKey(Table, models.CASCADE, related_name="pasted_posts", db_index=False)
    paste = models.ForeignKey(Paste, models.CASCADE, related_name="posts")
    in_thread = models.BooleanField()
    author = models.TextField(blank=True)
    text = models.TextField(blank=True)
    forum_id = models.TextField(blank=True)
    time = models.TextField(blank=True)
    order = models.BigIntegerField(null=True, blank=True)
    number = models.BigIntegerField(null=True, blank=True)
    edited = models.BooleanField(default=False)
    lost_markup = models.BooleanField(default=False)
    # What it said when it was pasted again, after an edit. Only `text` is read.
    edited_text = models.TextField(blank=True)
    # A hash of its letters, which is the same however the post was copied.
    wording = models.CharField(max_length=32)
    may_hold_a_vote = models.BooleanField(default=False)

    # The seat that sent it. Until that is `sure`, it is only what a heading claims.
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    sure = models.BooleanField(default=False)
    # An earlier post has the same words, and nothing tells whether this is that one again.
    may_be_a_repeat = models.BooleanField(default=False)
    # A post of the thread that the máster wants read as a private message would be.
    as_orders = models.BooleanField(default=False)
    # What she says that its lines mean, by their keys. An empty text discards the line.
    settled = models.JSONField(default=dict)
    # The phase that it is for. Empty for one that waits for its sender's turn.
    phase = models.CharField(max_length=70, blank=True)
    # The latest phase in which it was pasted.
    seen_in = models.CharField(max_length=70)
    # She marked it as the first or the last post of its phase.
    bound = models.CharField(max_length=5, choices=Bound, blank=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    # Once played: the table's step after it, and how its lines were read.
    step = models.PositiveIntegerField(null=True, blank=True)
    lines = models.JSONField(default=list)

    class Meta:
        ordering = ("pk",)
        indexes = (models.Index(fields=["table", "in_thread", "seen_in"]),)

    def __str__(self) -> str:
        return f"{self.table_id} pasted post {self.pk}"

    @property
    def waiting(self) -> bool:
        return self.status == self.Status.WAITING


class Dispatch(models.Model):
    """A public post or a private message for the forum. It is stored once the máster starts on it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="dispatches")
    key = models.CharField(max_length=32)
    # Each forum player's id, with their `told_until` before it. The thread's id is 0.
    recipients = models.JSONField()
    together = models.BooleanField(default=False)
    subject = models.TextField()
    # In each markup.
    texts = models.JSONField()
    # The step of the last event that it tells, and the phase in which she last touched it.
    step = models.PositiveIntegerField()
    phase = models.CharField(max_length=70)
    # The numbers of the parts that have been copied, from 0.
    copied = models.JSONField(default=list)
    sent = models.BooleanField(default=False)
    # It was copied, and then a rewind undid what it tells.
    undone = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.table_id} dispatch {self.key}"
