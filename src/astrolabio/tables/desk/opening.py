"""Opening a forum table from a sign-up list, and saying how its forum wants its messages."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.db import transaction

from astrolabio.engine import Refusal
from astrolabio.forum.markup.splitting import SHORTEST_PART
from astrolabio.forum.markup.writers import Format
from astrolabio.forum.reading.signups import SignUp
from astrolabio.tables.desk.access import at_the_desk
from astrolabio.tables.desk.players import enrol
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.lobby.gathering import seating
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Desk, Person, Table
from astrolabio.tables.variants.shelf import Edition

LONGEST_PART = 1_000_000


@dataclass(frozen=True)
class ForumStyle:
    language: str = "es"
    markup: Format = Format.BBCODE
    longest: int = 0

    def __post_init__(self) -> None:
        if self.longest and not SHORTEST_PART <= self.longest <= LONGEST_PART:
            raise Refusal(Why.BAD_PART_LENGTH, least=SHORTEST_PART, most=LONGEST_PART)


@transaction.atomic
def open_forum_table(
    master: Person,
    game: str,
    players: Sequence[SignUp],
    style: ForumStyle,
    *,
    reserves: Sequence[SignUp] = (),
    bots: int = 0,
    free_seats: int = 0,
    options: Any = None,
    title: str = "",
    brought_dice: bool = False,
    variant: Edition | None = None,
) -> Table:
    """It has no clock. It starts at once, unless there are `free_seats` for people on the site."""
    seats = len(players) + max(0, free_seats) + bots
    opened = open_table(
        master,
        game,
        seats,
        options=options,
        bots=bots,
        role=Role.MASTER,
        title=title,
        private=True,
        hints=False,
        variant=variant,
    )
    with seating(opened.pk) as table:
        table.takes_brought_dice = brought_dice
        desk = Desk.objects.create(table=table, bystanders=[master.name], **asdict(style))
        for number, signup in enumerate([*players, *reserves]):
            player = enrol(desk, signup)
            if number < len(players):
                table.seats.filter(number=number).update(person=player.person)
    return table


def restyle(table_id: str, master: Person | None, style: ForumStyle) -> None:
    with at_the_desk(table_id, master, in_play=False) as desk:
        if (desk.markup, desk.longest) != (style.markup, style.longest):
            # Its parts are no longer the same.
            desk.table.dispatches.filter(sent=False).update(copied=[])
        Desk.objects.filter(pk=desk.pk).update(**asdict(style))
