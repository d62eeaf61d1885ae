"""Who is who at a forum table, by the names that the forum knows."""

from dataclasses import dataclass
from functools import cached_property

from astrolabio.forum.reading.names import Directory
from astrolabio.forum.text import composed
from astrolabio.tables.models import Desk, ForumPlayer, Seat
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.store import queries


def same_name(one: str, other: str) -> bool:
    """As forums tell accounts apart: letter case does not count, and accents and signs may."""
    return composed(one.casefold()) == composed(other.casefold())


@dataclass(frozen=True)
class Roster:
    desk: Desk

    @cached_property
    def seats(self) -> list[Seat]:
        return queries.seats_with_people(self.desk.table_id)

    @cached_property
    def everybody(self) -> list[ForumPlayer]:
        """Reserves and former players too."""
        return list(self.desk.table.forum_players.select_related("person"))

    @cached_property
    def players(self) -> dict[int, ForumPlayer]:
        """By seat. Bots and people who sat down on the site are not among them."""
        by_person = {player.person_id: player for player in self.everybody}
        return {seat.number: by_person[seat.person_id] for seat in self.seats if seat.person_id in by_person}

    @cached_property
    def reserves(self) -> list[ForumPlayer]:
        insiders = set(self.desk.table.stints.values_list("person", flat=True))
        insiders |= {seat.person_id for seat in self.seats if seat.person_id}
        return [player for player in self.everybody if player.person_id not in insiders]

    @cached_property
    def names(self) -> tuple[str, ...]:
        on_site = seat_names(self.seats, table_voice(self.desk.language))
        return tuple(self.players[n].name if n in self.players else name for n, name in enumerate(on_site))

    @cached_property
    def other_names(self) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(self.players[seat.number].other_names) if seat.number in self.players else ()
            for seat in self.seats
        )

    def names_of(self, seat: int) -> tuple[str, ...]:
        return self.names[seat], *self.other_names[seat]

    def sender(self, author: str) -> tuple[int | None, bool]:
        """The seat that an author may be, and whether that is surely so.

        Anybody on a forum can call themselves "A.na", or take the name of a player who is only on the site.
        """
        seats = self._authors.find(author) if author else []
        if len(seats) != 1:
            return None, False
        is_exact = any(same_name(author, name) for name in self.names_of(seats[0]))
        return seats[0], is_exact and seats[0] in self.players

    def is_bystander(self, author: str) -> bool:
        return any(same_name(author, name) for name in self.desk.bystanders)

    @cached_property
    def _authors(self) -> Directory[int]:
        people = [seat.number for seat in self.seats if not seat.bot]
        return Directory((name, seat) for seat in people for name in self.names_of(seat))
