from astrolabio.tables.club import challenges
from astrolabio.tables.club.challenges import block, challenge
from astrolabio.tables.lobby import gathering, listings, opening
from astrolabio.tables.models import Table
from astrolabio.tables.people import departures
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from tests.tables.club.helpers import duel, rated_table, win
from tests.tables.helpers import bell, fresh, guests, refused


def seated(table):
    return [seat.person for seat in table.seats.all()]


def test_a_challenge_holds_a_seat_for_the_rival_alone_and_starts_when_they_sit(club):
    ana, bea, cruz = club[:3]
    table = challenge(ana, bea, "vaults")
    assert challenge(ana, bea, "vaults") == table
    assert (bell(bea), [one.table for one in listings.tables_of(bea)]) == ({"challenge"}, [table])
    assert Visit.of(table.pk, bea)
    assert Visit.of(table.pk, cruz) is None
    with refused(Why.SEAT_HELD):
        gathering.sit(table.pk, cruz)
    gathering.set_reserve(table.pk, cruz, True)
    gathering.sit(table.pk, bea)
    assert (fresh(table).playing, fresh(table).rated, seated(table)) == (True, True, [bea, ana])
    assert "challenge" not in bell(bea)


def test_two_who_challenge_each_other_meet_at_one_table(club):
    ana, bea = club[:2]
    assert challenge(ana, bea, "vaults") == challenge(bea, ana, "vaults")
    assert Table.objects.get().playing


def test_declining_closes_the_table_and_tells_the_challenger(club):
    ana, bea = club[:2]
    gathering.decline(challenge(ana, bea, "vaults").pk, bea)
    assert (Table.objects.count(), bell(ana), bell(bea)) == (0, {"declined"}, set())


def test_a_ban_declines_the_challenges_that_wait(club):
    challenge(club[0], club[1], "vaults")
    departures.set_banned(club[1], True)
    assert not Table.objects.exists()


def test_challenges_are_between_two_members_at_a_game_for_two(club):
    (ana, bea), (guest,) = club[:2], guests("Sol")
    for one, other, game, why in (
        (guest, ana, "vaults", Why.MEMBERS_ONLY),
        (ana, guest, "vaults", Why.NO_CHALLENGE),
        (ana, ana, "vaults", Why.NO_CHALLENGE),
        (ana, bea, "retribution", Why.NO_DUEL),
    ):
        with refused(why):
            challenge(one, other, game)


def test_a_block_ends_challenges_and_keeps_somebody_from_ones_tables(club):
    ana, bea = club[:2]
    challenge(bea, ana, "vaults")
    table = opening.open_table(ana, "vaults", 3)
    gathering.sit(table.pk, bea)
    block(ana, bea)
    assert (list(Table.objects.all()), seated(table)) == ([table], [ana, None, None])
    with refused(Why.NO_CHALLENGE):
        challenge(bea, ana, "vaults")
    with refused(Why.BARRED):
        gathering.sit(table.pk, bea)
    challenges.unblock(ana, bea)
    gathering.sit(table.pk, bea)


def test_a_rematch_moves_everybody_one_seat_on_whoever_asks_first(club):
    ana, bea, cruz = club[:3]
    table = win(rated_table([ana, bea, cruz]), ana)
    for person in (bea, ana, bea, cruz):
        again = opening.rematch(table.pk, person)
    assert (seated(again), fresh(again).playing, fresh(again).rated) == ([cruz, ana, bea], True, True)


def test_a_rematch_is_not_offered_to_somebody_who_has_blocked_the_asker(club):
    ana, bea = club[:2]
    table = duel(ana, bea)
    block(bea, ana)
    again = opening.rematch(table.pk, ana)
    assert "rematch" not in bell(bea)
    assert not again.seats.exclude(held_for=None).exists()
