"""One person's look at one table. Everything that a page shows of a table is read through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.crypto import salted_hmac

from astrolabio.engine import THREAD, Channel, Onlooker, Prompt, Told, Viewer
from astrolabio.engine.codec import canonical
from astrolabio.engine.game import AnyGame
from astrolabio.engine.referee import Referee
from astrolabio.tables.catalogue import game_of
from astrolabio.tables.deadlines import phase_closes
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.storage import history, referee_of


@dataclass
class Visit:
    table: Table
    person: Person | None

    @classmethod
    def of(cls, table_id: str, person: Person | None, invitations: Sequence[str] = ()) -> "Visit | None":
        """None both where there is no such table and where it is private and they were not invited."""
        table = Table.objects.filter(pk=table_id).first()
        if table is None:
            return None
        visit = cls(table, person)
        return visit if not table.private or visit.belongs or table.invitation in invitations else None

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.table.seats.select_related("person"))

    @cached_property
    def seat(self) -> Seat | None:
        return next((seat for seat in self.seats if self.person and seat.person == self.person), None)

    @property
    def viewer(self) -> Viewer:
        return Onlooker.SPECTATOR if self.seat is None else self.seat.number

    @property
    def is_host(self) -> bool:
        return self.table.is_hosted_by(self.person)

    @property
    def belongs(self) -> bool:
        return self.is_host or self.seat is not None

    @property
    def game(self) -> AnyGame:
        return game_of(self.table)

    @cached_property
    def _referee(self) -> Referee:
        return referee_of(self.table)

    @cached_property
    def view(self) -> Any:
        return None if self.table.gathering else self._referee.view(self.viewer)

    @cached_property
    def prompt(self) -> Prompt:
        return self._referee.prompt.seen_by(self.viewer)

    @property
    def choices(self) -> Sequence[Any]:
        return self._referee.choices(self.viewer) if isinstance(self.viewer, int) else ()

    @property
    def closes(self) -> datetime | None:
        return phase_closes(self.table, self.prompt) if self.table.playing else None

    @property
    def is_out(self) -> bool:
        seat = self.seat
        return self.table.playing and seat is not None and self.game.is_out(self._referee.state, seat.number)

    @property
    def host_corrections(self) -> Sequence[Any]:
        return self.game.host_corrections(self._referee.state) if self.is_host and self.table.playing else ()

    @cached_property
    def channels(self) -> Sequence[Channel]:
        """Where they can write now."""
        if not self.table.playing:
            return (Channel(THREAD),) if self.person else ()
        return self.game.channels(self._referee.state, self.seat.number) if self.seat else ()

    def history(self, viewer: Viewer, last: int | None) -> list[Told]:
        if viewer != self.viewer and not self.table.finished:
            raise PermissionError("another viewer's events are secret until the game is over")
        return history(self.table, viewer, last)

    @cached_property
    def last_event(self) -> int:
        events = self.table.events.filter(reaching(self.viewer), step__lte=self.table.step_count)
        return events.order_by("-pk").values_list("pk", flat=True).first() or 0

    def pulse(self) -> str:
        """Changes when what they can see changes, and at no other time."""
        table = self.table
        private_messages = table.messages.filter(reaching(self.viewer), number=None)
        seen: list[object] = [
            (table.status, table.post_count, table.hidden_post_count, private_messages.count()),
            [(seat.person_id, str(seat.person), seat.bot) for seat in self.seats],
            [channel.id for channel in self.channels],
        ]
        if not table.gathering:
            seen += [self.view, self.prompt, self.closes, self.last_event]
        return salted_hmac("pulse", canonical(seen)).hexdigest()[:16]
