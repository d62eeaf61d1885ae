"""One person's look at one table. Everything that a page shows of a table is read through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.crypto import salted_hmac
from django.utils.functional import cached_property

from astrolabio.engine import THREAD, Channel, Onlooker, Outcome, Prompt, Told, Viewer
from astrolabio.engine.codec import canonical
from astrolabio.engine.game import AnyGame
from astrolabio.engine.runner import Runner
from astrolabio.tables.models import Bar, Person, Replacement, Reserve, Seat, Snapshot, Table
from astrolabio.tables.play import lapses, wishes
from astrolabio.tables.play.permissions import own_seat
from astrolabio.tables.store import queries
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.past import rounds_of
from astrolabio.tables.store.prepared import first
from astrolabio.tables.store.records import move_in
from astrolabio.tables.store.storage import history, runner_at, runner_of, snapshot_of

# Between the máster and single seats.
MASTER_CHANNEL = "table.master"
# What a visit has read before it is filtered for anybody.
_SAME_FOR_ALL = ("seats", "reserves", "bars", "_present")


@dataclass
class Visit:
    table: Table
    person: Person | None
    # Whose eyes they ask to borrow, which counts only where `sees_all`.
    borrowed: Viewer | None = None
    # The past moment that they look at, if not the present.
    moment: Snapshot | None = None

    @classmethod
    def of(cls, table_id: str, person: Person | None, invitations: Sequence[str] = ()) -> "Visit | None":
        """None both where there is no such table and where it is private and they were not invited."""
        table = first(queries.tables(table_id))
        if table is None:
            return None
        visit = cls(table, person)
        return visit if visit.is_admitted(invitations) else None

    def is_admitted(self, invitations: Sequence[str]) -> bool:
        table = self.table
        if not table.private or self.belongs or self.in_reserve or self.is_awaited:
            return True
        return (table.invitation in invitations and not self.is_barred) or (
            table.finished and self.knows_secrets
        )

    def by(self, person: Person | None) -> "Visit":
        """Somebody else's visit at the same moment, which reads nothing again that is the same for all."""
        visit = Visit(self.table, person)
        vars(visit).update((name, vars(self)[name]) for name in _SAME_FOR_ALL if name in vars(self))
        return visit

    def looking(self, borrowed: Viewer | None, phase: str = "") -> "Visit":
        """The same visit through other eyes, or as the phase with that id opened."""
        if borrowed is None and not phase:
            return self
        return Visit(self.table, self.person, borrowed, snapshot_of(self.table, phase) if phase else None)

    # Who they are here

    @cached_property
    def seats(self) -> list[Seat]:
        return queries.seats_with_people(self.table.pk)

    @property
    def host(self) -> Person | None:
        """Usually one of the players, who have been read already."""
        seated = (seat.person for seat in self.seats if seat.person_id == self.table.host_id)
        return next(seated, None) or self.table.host

    @cached_property
    def reserves(self) -> list[Reserve]:
        return queries.reserves(self.table.pk)

    @cached_property
    def bars(self) -> list[Bar]:
        return queries.bars(self.table.pk)

    @cached_property
    def replacements(self) -> list[Replacement]:
        return queries.replacements(self.table.pk)

    @cached_property
    def seat(self) -> Seat | None:
        return next((seat for seat in self.seats if self.person and seat.person_id == self.person.pk), None)

    @property
    def is_master(self) -> bool:
        return self.table.is_mastered_by(self.person)

    @property
    def is_host(self) -> bool:
        return self.is_master or self.table.is_hosted_by(self.person)

    @property
    def belongs(self) -> bool:
        return self.is_host or self.seat is not None

    @property
    def in_reserve(self) -> bool:
        return any(reserve.person == self.person for reserve in self.reserves)

    @property
    def is_awaited(self) -> bool:
        return self.person is not None and any(seat.held_for_id == self.person.pk for seat in self.seats)

    @property
    def is_barred(self) -> bool:
        return not self.belongs and any(bar.person == self.person for bar in self.bars)

    @property
    def knows_secrets(self) -> bool:
        return self.person is not None and self.table.stints.filter(person=self.person).exists()

    @property
    def sees_all(self) -> bool:
        return self.is_master or self.table.finished

    @property
    def reader(self) -> Viewer:
        """Whose messages they read. Borrowed eyes never change it."""
        if self.seat is not None:
            return self.seat.number
        return Onlooker.MASTER if self.is_master else Onlooker.SPECTATOR

    @cached_property
    def viewer(self) -> Viewer:
        """Whose board they see."""
        if self.sees_all and (
            self.borrowed in range(self.table.players) or isinstance(self.borrowed, Onlooker)
        ):
            assert self.borrowed is not None
            return self.borrowed
        if self.is_master and self.table.practice and self.moment is None:
            waiting = [seat.number for seat in self.seats if seat.must_act and not seat.bot]
            return waiting[0] if waiting else Onlooker.MASTER
        return self.reader

    def note_presence(self) -> None:
        lapses.note_presence(self.table, self.seat, self.person)

    # What they see of the game

    @property
    def game(self) -> AnyGame:
        return game_of(self.table)

    @cached_property
    def _present(self) -> Runner:
        return runner_of(self.table)

    @cached_property
    def _shown(self) -> Runner:
        return self._present if self.moment is None else runner_at(self.table, self.moment)

    @cached_property
    def view(self) -> Any:
        return None if self.table.gathering else self._shown.view(self.viewer)

    @cached_property
    def reader_view(self) -> Any:
        """The present as they themselves know it, which is what the thread is worded from."""
        own_eyes = self.moment is None and self.viewer == self.reader
        return self.view if own_eyes or self.table.gathering else self._present.view(self.reader)

    @cached_property
    def prompt(self) -> Prompt:
        return self._shown.prompt.seen_by(self.viewer)

    @property
    def outcome(self) -> Outcome | None:
        return self._shown.outcome

    @property
    def choices(self) -> Sequence[Any]:
        return self._present.choices(self.viewer) if isinstance(self.viewer, int) and not self.moment else ()

    @cached_property
    def out(self) -> frozenset[int]:
        return self._present.out if self.table.playing else frozenset()

    @cached_property
    def polls(self) -> list[wishes.Poll]:
        return wishes.polls(self.table, self.seats, self._present) if self.table.playing else []

    def has_lapsed(self, seat: Seat) -> bool:
        return lapses.has_lapsed(self.table, seat, self._present.prompt)

    @property
    def is_out(self) -> bool:
        return self.seat is not None and self.seat.number in self.out

    @property
    def host_corrections(self) -> Sequence[Any]:
        return self.game.host_corrections(self._present.state) if self.is_host and self.table.playing else ()

    @cached_property
    def channels(self) -> Sequence[Channel]:
        """Where they can write now."""
        if not self.table.playing:
            return (Channel(THREAD),) if self.person and not self.is_barred else ()
        with_master = (Channel(MASTER_CHANNEL),) if self.table.master_id and not self.table.practice else ()
        if self.seat is not None:
            return (*self.game.channels(self._present.state, self.seat.number), *with_master)
        return (Channel(THREAD), *with_master) if self.is_master else ()

    def history(self, viewer: Viewer, last: int | None) -> list[Told]:
        if viewer != self.viewer and not self.sees_all:
            raise PermissionError("another viewer's events are secret until the game is over")
        return history(self.table, viewer, last, until=self.moment.step if self.moment else None)

    def own_moves(self) -> list[tuple[Any, str]]:
        """Every move of their own seat, with its key."""
        steps = self.table.steps.filter(seat=own_seat(self.table, self.person).number).order_by("number")
        return [(move_in(self.table, data), key) for data, key in steps.values_list("data", "key")]

    @cached_property
    def moments(self) -> list[str]:
        """The phases that can be looked back at. By id, since a step's number would count secret moves."""
        return [phase for phase, undone in self.phases if not undone]

    @cached_property
    def phases(self) -> list[tuple[str, bool]]:
        return queries.phases(self.table.pk)

    @cached_property
    def rounds(self) -> dict[str, int]:
        """The round of each phase, by its id, in a game that has rounds."""
        return rounds_of(self.table)

    @cached_property
    def private_channels(self) -> list[tuple[str, int, int]]:
        return queries.private_channels(self.table.pk, viewer=self.reader)

    @cached_property
    def last_event(self) -> int:
        found = queries.last_event_id(self.table.pk, self.table.step_count, viewer=self.reader)
        return found[0][0] if found else 0

    def pulse(self) -> str:
        """Changes when what they can see changes, and at no other time."""
        notice = self.person and queries.latest_notice(self.person.pk)
        return _digest([*self.around_the_board, notice, self.board_pulse])

    @cached_property
    def around_the_board(self) -> list[object]:
        """What the pulse follows of the talk and of the company."""
        table = self.table
        channels = [channel.id for channel in self.channels]
        return [table.post_count, table.hidden_post_count, self.private_channels, channels, *self.company]

    @cached_property
    def company(self) -> list[object]:
        """What the pulse follows of the people at the table, and of when they play."""
        table = self.table
        return [
            table.status,
            (table.starts_when_full, table.starts_at, table.roll_call, table.phase_closes, table.rematch_id),
            [
                (str(s.person), s.bot, s.label, s.answered_roll_call, s.wish, s.missed_in_a_row)
                for s in self.seats
            ],
            [reserve.person_id for reserve in self.reserves],
            [seat.held_for_id for seat in self.seats],
            (table.host_id, table.master_id, table.invitation if self.belongs else ""),
            [bar.person_id for bar in self.bars] if self.is_host else self.is_barred,
        ]

    @cached_property
    def board_pulse(self) -> str:
        """The part of the pulse that only the game changes, and not the talk around it."""
        if self.table.gathering:
            return ""
        return _digest([self.reader_view, self._present.prompt.seen_by(self.reader), self.last_event])


def _digest(seen: list[object]) -> str:
    return salted_hmac("pulse", canonical(seen)).hexdigest()[:16]
