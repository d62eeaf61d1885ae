"""Turning a finished table into rows, so that the club's pages never have to read a game's state."""

import logging
from collections.abc import Iterator, Sequence

import msgspec
from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import Exists, OuterRef

from astrolabio.engine import LANGUAGES, Outcome, ranks_by
from astrolabio.engine.codec import strictly_typed
from astrolabio.engine.formats.stored import read_stored
from astrolabio.engine.progress import CALLED_OFF
from astrolabio.tables.club import ratings
from astrolabio.tables.models import Fixture, Replacement, Result, Season, Stint, Table, Verdict
from astrolabio.tables.store import changes
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.records import move_in

# The fields of a game's `PlayedAs` that a member's page counts results by.
PLAYED_AS = ("race", "side", "role", "leader")

logger = logging.getLogger(__name__)


def record_results(table: Table) -> None:
    """Called once, in the transaction that finishes the table."""
    if table.practice:
        return
    outcome = strictly_typed(table.outcome, Outcome)
    stints = list(table.stints.order_by("pk"))
    resigned = {stint.seat for stint in stints if stint.resigned}
    ranks = ranks_by([(seat not in resigned, -outcome.rank_of(seat)) for seat in range(table.players)])
    rated = table.rated and outcome.reason != CALLED_OFF
    common = {"table": table, "game": table.game, "private": table.private, "ended": table.ended}
    replacements = list(table.replacements.all())

    results = []
    for seat, (team, played_as) in enumerate(_teams_and_names(table)):
        place = {"seat": seat, "rank": ranks[seat], "team": team, "played_as": played_as, "rated": rated}
        at_this_seat = [one for one in replacements if one.seat == seat]
        for stint in (stint for stint in stints if stint.seat == seat):
            result = Result(person_id=stint.person_id, **common, **place)
            _fill_in(result, table, stint, at_this_seat)
            result.verdict = _verdict(stint, result.began, outcome, ranks)
            results.append(result)
        if rated and not any(result.began for result in results if result.seat == seat):
            # Its first player has deleted their account, and the others still played against the seat.
            results.append(Result(verdict=Verdict.REPLACED, stayed=False, **common, **place))

    if rated:
        ratings.save_rated(table.game, results)
    else:
        Result.objects.bulk_create(results)
    masters = (stint.person_id for stint in stints if stint.seat is None)
    Result.objects.bulk_create(Result(person_id=one, verdict=Verdict.MASTER, **common) for one in masters)
    if table.season_id is not None:
        _settle_fixture(table, outcome, results)


def record_earlier_results() -> None:
    """Gives results to the tables that finished under release 1. None of those is rated."""
    earlier = Table.objects.filter(
        Exists(Stint.objects.filter(table=OuterRef("pk"))),
        ~Exists(Result.objects.filter(table=OuterRef("pk"))),
        status=Table.Status.FINISHED,
        practice=False,
    )
    for table_id in list(earlier.order_by("ended").values_list("pk", flat=True)):
        with transaction.atomic():
            record_results(Table.objects.get(pk=table_id))


def _teams_and_names(table: Table) -> list[tuple[str, str]]:
    """Each seat's team, and what it played as. A game that is missing or broken still gets its results."""
    try:
        game = game_of(table)
        state = read_stored(game, "state", table.state, table.state_format)
        voices = [game.voice(language) for language in LANGUAGES]
        found = []
        for seat in range(table.players):
            told = {
                voice.language: game.played_as(state, seat, _moves(table, seat), voice) for voice in voices
            }
            names = {kind: {code: getattr(one, kind) for code, one in told.items()} for kind in PLAYED_AS}
            played_as = {kind: name for kind, name in names.items() if any(name.values())}
            found.append((told[LANGUAGES[0]].team, msgspec.json.encode(played_as).decode()))
    except DatabaseError:
        raise
    except Exception as error:
        logger.warning("The results of table %s name no races, sides or roles: %r", table.pk, error)
        return [("", "{}")] * table.players
    return found


def _moves(table: Table, seat: int) -> Iterator[object]:
    """They are read only if the game asks for them."""
    for data in table.steps.filter(seat=seat).order_by("number").values_list("data", flat=True):
        yield move_in(table, data)


def _fill_in(result: Result, table: Table, stint: Stint, replacements: Sequence[Replacement]) -> None:
    """When they held the seat, and how they kept its deadlines meanwhile."""
    left = next((one.step for one in replacements if stint.left and one.former_id == stint.person_id), None)
    until = table.step_count + 1 if left is None else left
    since = max((one.step for one in replacements if one.step < until), default=0)
    result.began, result.stayed = since == 0, not stint.left
    result.deadlines_missed = stint.missed_deadlines
    if table.turn_seconds is not None:
        # Only what people send has a key.
        sent = table.steps.filter(seat=stint.seat, number__gt=since, number__lt=until).exclude(key="")
        result.deadlines_met = sent.values("phase").distinct().count()


def _verdict(stint: Stint, began: bool, outcome: Outcome, ranks: Sequence[int]) -> Verdict:
    if outcome.reason == CALLED_OFF and not outcome.winners:
        return Verdict.CALLED_OFF
    if stint.resigned:
        return Verdict.RESIGNED if began else Verdict.STOOD_IN
    if stint.left:
        return Verdict.REPLACED
    if stint.seat in outcome.winners and len(set(ranks)) > 1:
        return Verdict.WON
    if not began:
        return Verdict.STOOD_IN
    assert stint.seat is not None
    return Verdict.DRAWN if ranks[stint.seat] == 1 else Verdict.LOST


def _settle_fixture(table: Table, outcome: Outcome, results: Sequence[Result]) -> None:
    """In a season, whoever resigns or leaves their seat forfeits, and a table called off is played again."""
    fixture = Fixture.objects.get(table=table)
    # The season first, as everywhere else, so that no two transactions wait for each other.
    Season.objects.filter(pk=fixture.season_id).update(due=True)
    changes.announce(changes.CLUB)
    if outcome.reason == CALLED_OFF:
        fixture.table = None
    else:
        kept = [one for one in results if one.began and one.stayed and one.verdict != Verdict.RESIGNED]
        ranks, teams = {one.seat: one.rank for one in kept}, {one.seat: one.team for one in results}
        fixture.ranks = [ranks.get(seat, 0) for seat in range(table.players)]
        fixture.teams = [teams.get(seat, "") for seat in range(table.players)]
    fixture.save()
