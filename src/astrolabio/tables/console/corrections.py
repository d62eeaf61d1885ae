"""Correcting a running game, or the name of one of its seats."""

from typing import Any

from astrolabio.engine import Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.inputs import read_correction
from astrolabio.engine.records.record import Corrected
from astrolabio.tables.models import Person
from astrolabio.tables.people.naming import checked_name
from astrolabio.tables.play import wishes
from astrolabio.tables.play.names import settle_names
from astrolabio.tables.play.permissions import in_play, require_host, require_master, seat_numbered
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import happenings
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.storage import (
    by_the_rules,
    runner_of,
    take_step,
)


def correct(table_id: str, person: Person | None, correction: Any) -> None:
    """A host is held to the few corrections that the rules leave to hosts, which are public at once."""
    with in_play(table_id) as table:
        require_host(table, person)
        game = game_of(table)
        correction = read_correction(game, correction)
        public = correction in by_the_rules(lambda: game.host_corrections(runner_of(table).state))
        if not public:
            require_master(table, person)
        kind = happenings.HostCorrected if public else happenings.CorrectionMade
        step, were_out = Corrected(correction), by_the_rules(lambda: runner_of(table).out)
        after = take_step(table, step, lambda runner: runner.take(step), happening=kind(plain(correction)))
        # Whoever is brought back into the game no longer counts as having resigned.
        table.stints.filter(seat__in=were_out - after.out).update(resigned=False)
        wishes.count(table)


def rename_seat(table_id: str, master: Person | None, number: int | None, name: str) -> None:
    """At a practice table, so that seats can bear the names of the people who play by forum."""
    name = checked_name(name)
    with in_play(table_id) as table:
        require_master(table, master)
        seat = seat_numbered(table, number)
        if not seat.label:
            raise Refusal(Why.SEAT_TAKEN)
        seat.label, seat.namesake = name, None
        seat.save()
        settle_names(table)
