"""Challenging a member to a duel, and blocking somebody."""

from django.db import transaction
from django.db.models import Q, QuerySet

from astrolabio.engine import Preset, Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.club import terms
from astrolabio.tables.limits import spend
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import About, Person, Seat, Table
from astrolabio.tables.notices.raising import notify
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import offered_game
from astrolabio.tables.store.storage import changing

_DAY = 86_400
MOST_BLOCKS = 500


def duel_of(game: AnyGame) -> Preset | None:
    """The preset that a challenge is played with, if the game has one for two."""
    return next((preset for preset in game.presets if preset.players == 2), None)


@transaction.atomic
def challenge(person: Person | None, rival: Person, game: str, rated: bool = True) -> Table:
    """Opens a private table with a seat held for the rival, who takes the first seat if they accept.

    Asking twice gives the same table, and challenging somebody who has challenged you accepts theirs.
    """
    person = terms.require_member(person)
    terms.require_voice(person)
    if not takes_challenges(rival, person):
        raise Refusal(Why.NO_CHALLENGE)
    if (preset := duel_of(offered_game(game))) is None:
        raise Refusal(Why.NO_DUEL)
    # Locked, so that two taps at once meet here.
    list(Person.objects.select_for_update(no_key=True).filter(pk__in=[person.pk, rival.pk]).order_by("pk"))
    if theirs := _offers(rival, person).filter(game=game, players=2).first():
        gathering.sit(theirs.pk, person)
        return theirs
    if mine := _offers(person, rival).filter(game=game, players=2).first():
        return mine
    spend("challenges_per_hour", person)
    table = open_table(
        person,
        game,
        preset.players,
        options=preset.options,
        # A challenge is answered whenever the rival next comes by, so its turns are never minutes long.
        pace=Pace(max(preset.turn_seconds or _DAY, _DAY // 2)),
        private=True,
        hints=not rated,
        rated=rated,
        lineup=[Seat(held_for=rival), Seat(person=person)],
    )
    notify(table, [rival.pk], About.CHALLENGE)
    return table


def takes_challenges(rival: Person, person: Person) -> bool:
    reachable = rival != person and rival.is_active and not rival.is_guest and not rival.hides_page
    return reachable and terms.on_terms(person, rival)


@transaction.atomic
def block(person: Person, other: Person) -> None:
    """The other loses their places at the tables that the person has yet to start. Games in play go on."""
    if other == person:
        raise Refusal(Why.NOT_ON_YOURSELF)
    if person.blocks.count() >= MOST_BLOCKS:
        raise Refusal(Why.TOO_MANY_BLOCKS, most=MOST_BLOCKS)
    person.blocks.get_or_create(blocked=other)
    for host, awaited in ((other, person), (person, other)):
        for offer in _offers(host, awaited):
            gathering.decline(offer.pk, awaited)
    places = Q(pk__in=other.seats.values("table")) | Q(pk__in=other.reserves.values("table"))
    theirs = Table.objects.filter(places, Q(host=person) | Q(master=person), ended=None).exclude(host=other)
    for table_id in list(theirs.values_list("pk", flat=True)):
        with changing(table_id) as table:
            if table.reserves.filter(person=other).delete()[0]:
                notify(table, [other.pk], About.OFF_RESERVE)
            if table.gathering and (seat := table.seats.filter(person=other).first()):
                give_seat(table, seat, by=person)
                gathering.fill_and_start(table)


def unblock(person: Person, other: Person) -> None:
    person.blocks.filter(blocked=other).delete()


def blocked_by(person: Person) -> list[Person]:
    return [one.blocked for one in person.blocks.select_related("blocked").order_by("pk")]


def _offers(host: Person, awaited: Person) -> QuerySet[Table]:
    return Table.objects.filter(host=host, pk__in=awaited.held_seats.values("table"))
