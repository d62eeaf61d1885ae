from astrolabio.tables.club import steward
from astrolabio.tables.club.skill import points
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Rating, Table
from astrolabio.tables.people import accounts
from astrolabio.tables.play import attendance
from tests.tables.helpers import fresh, guess, state

START = 1000


def members(*names):
    return [accounts.register(name, None) for name in names]


def rated_table(players, game="vaults", **settings):
    table = open_table(players[0], game, len(players), **{"rated": True, "hints": False} | settings)
    for person in players:
        gathering.sit(table.pk, person)
    return fresh(table)


def win(table, winner):
    """The winner cracks the other vaults of the toy game one by one, while all the others miss."""
    while fresh(table).playing:
        now = state(table)
        seats = [seat for seat in table.seats.all() if seat.number not in now.out]
        best = next(seat for seat in seats if seat.person == winner)
        for seat in (seat for seat in seats if seat.person):
            target = next(other.number for other in seats if other != seat)
            guess(
                table, seat.person, target, now.digits[target] if seat == best else now.digits[target] % 6 + 1
            )
    return fresh(table)


def duel(winner, loser, **settings):
    return win(rated_table([winner, loser], **settings), winner)


def rating(person, game="vaults"):
    found = Rating.objects.filter(person=person, game=game).first()
    return found and points(found.mu)


def verdicts(table):
    return {result.person.name: result.verdict for result in table.results.exclude(person=None)}


def play_round(season, best_first):
    """At each running table of the season, all resign but whoever comes first in `best_first`."""
    for table in Table.objects.filter(season=season, ended=None):
        for loser in sorted((seat.person for seat in table.seats.all()), key=best_first.index)[1:]:
            attendance.resign(table.pk, loser)
    steward.do_what_is_due()
    season.refresh_from_db()
