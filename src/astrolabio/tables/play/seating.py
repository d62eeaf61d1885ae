"""Every change of who holds a seat, before the start and during play."""

from astrolabio.engine.records.record import Replaced
from astrolabio.tables.console import pauses
from astrolabio.tables.models import About, Notice, Person, Seat, Table
from astrolabio.tables.notices.raising import notify, withdraw
from astrolabio.tables.play import wishes
from astrolabio.tables.play.names import settle_names
from astrolabio.tables.store import changes, happenings
from astrolabio.tables.store.storage import take_step


def give_seat(
    table: Table, seat: Seat, person: Person | None = None, bot: str = "", *, by: Person | None
) -> None:
    """Gives it to a person, to a bot or, before the start, to nobody. All but `by` are told."""
    former, was_bot = seat.person, bool(seat.bot)
    # During play the notebook belongs to the seat, and the newcomer needs it.
    (seat.notes.all() if table.gathering else seat.notes.filter(key__startswith="draft:")).delete()
    # The row is written afresh, so that nothing of its last holder stays: misses, absences or wishes.
    kept = {"pk": seat.pk, "number": seat.number, "must_act": seat.must_act, "own_moves": seat.own_moves}
    present = person == by or not table.roll_call
    Seat(table=table, person=person, bot=bot, answered_roll_call=present, **kept).save()
    settle_names(table)

    if former is not None:
        withdraw(Notice.objects.filter(table=table, person=former))
        if former != by:
            notify(table, [former.pk], About.UNSEATED)
    if person is not None:
        table.reserves.filter(person=person).delete()
        if person != by:
            notify(table, [person.pk], About.SEATED)
        if not present:
            notify(table, [person.pk], About.ROLL_CALL)
    if table.playing:
        _replace(table, seat.number, former, was_bot, person)
    changes.announce(changes.LOBBY)


def _replace(table: Table, seat: int, former: Person | None, was_bot: bool, newcomer: Person | None) -> None:
    table.stints.filter(seat=seat).update(left=True)
    if newcomer is not None:
        table.stints.create(person=newcomer, seat=seat)
    happening = happenings.SeatTaken(seat, former.pk if former else None, newcomer.pk if newcomer else None)
    runner = take_step(table, Replaced(seat), lambda runner: runner.replace_player(seat), happening=happening)
    table.replacements.create(step=table.step_count, seat=seat, former=former, former_was_bot=was_bot)
    # Where it is secret who has something to do, giving time only to those who have would tell.
    if newcomer is not None and (runner.prompt.secret or runner.can_act(seat)):
        pauses.give_fair_time(table)
    if newcomer is not None and seat in runner.prompt.must:
        notify(table, [newcomer.pk], About.TURN)
    wishes.count(table)
