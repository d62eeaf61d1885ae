"""How long each kind of notice stays true. One that is not listed here is true for good."""

from functools import reduce
from operator import or_

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from astrolabio.tables.models import About, Notice, Reserve, Seat, Table
from astrolabio.tables.store.prepared import prepared


@prepared
def stale_notices(table: str, prompt: str) -> QuerySet[Notice]:
    untrue = (Q(about=about.value) & ~condition for about, condition in _true_while(prompt).items())
    return Notice.objects.filter(reduce(or_, untrue), table=table)


def _true_while(prompt: str) -> dict[About, Q]:
    seats = Seat.objects.filter(table=OuterRef("table"))
    own_seat = seats.filter(person=OuterRef("person"))
    seated = Q(Exists(own_seat))
    in_reserve = Q(Exists(Reserve.objects.filter(table=OuterRef("table"), person=OuterRef("person"))))
    is_host, is_master = Q(table__host=F("person")), Q(table__master=F("person"))

    gathering = Q(table__status=Table.Status.GATHERING.value)
    unfinished = Q(table__ended=None)
    paused = Q(table__paused_at__isnull=False)
    running = Q(table__status=Table.Status.PLAYING.value, table__paused_at=None)
    this_phase = Q(at__gte=F("table__phase_opened"))

    has_sent_nothing = Q(Exists(own_seat.filter(must_act=True).exclude(sent_in=prompt)))
    seat_wants_care = Q(Exists(seats.filter(Q(wants_replacing=True) | Q(missed_in_a_row__gt=0))))
    return {
        About.TURN: running & Q(Exists(own_seat.filter(must_act=True))),
        # More time sets the reminder again.
        About.DEADLINE: running & this_phase & has_sent_nothing & Q(table__remind_at=None),
        About.ROLL_CALL: gathering & Q(Exists(own_seat.filter(answered_roll_call=False))),
        About.NEW_START: gathering,
        About.CHALLENGE: Q(Exists(seats.filter(held_for=OuterRef("person")))),
        About.SEATED: unfinished & seated,
        About.MOVED: unfinished & seated,
        About.UNSEATED: ~seated,
        About.OFF_RESERVE: ~seated & ~in_reserve,
        About.HOSTING: unfinished & is_host,
        About.NOT_HOSTING: unfinished & ~is_host,
        About.MASTERING: unfinished & is_master,
        About.NEEDS_YOU: unfinished & (is_host | is_master) & (gathering | paused | seat_wants_care),
        About.PAUSED: paused,
        About.RESUMED: running & this_phase,
        About.NEW_DEADLINE: unfinished & this_phase,
    }
