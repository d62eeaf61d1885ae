"""Seat links, with which a forum player comes to the site as their guest."""

from astrolabio.engine import Refusal
from astrolabio.tables.desk.access import at_the_desk
from astrolabio.tables.desk.players import new_guest, player_with
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.models import ForumPlayer, Person
from astrolabio.tables.models.tables import new_token
from astrolabio.tables.people.departures import tables_of
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.store import changes


def player_linked_by(link: str) -> ForumPlayer:
    """The link of somebody who has been replaced is as dead as one that was renewed."""
    player = ForumPlayer.objects.filter(link=link).select_related("person", "table").first()
    if player is None or not player.person.is_active or not _is_seated(player):
        raise Refusal(Why.LINK_UNKNOWN)
    return player


def opens(player: ForumPlayer) -> bool:
    """The máster knows the link. So it opens no account, and no guest who has gone on to other tables."""
    person = player.person
    return person.is_guest and not tables_of(person).exclude(pk=player.table_id).exists()


def renew(table_id: str, master: Person | None, player_id: int | None) -> None:
    """Whoever came in by the old link loses the seat, with any token or address that they left behind."""
    with at_the_desk(table_id, master, in_play=False) as desk:
        player = player_with(desk, player_id)
        person = player.person
        seat = desk.table.seats.filter(person=person).first()
        if seat is None:
            raise Refusal(Why.NOT_ON_THE_DESK)
        if opens(player):
            # A session holds a hash of the password, even of one that cannot be used.
            person.set_unusable_password()
            person.save(update_fields=["password"])
            person.tokens.all().delete()
            person.addresses.all().delete()
        elif desk.table.finished:
            raise Refusal(Why.LINK_OUTGROWN)
        else:
            # They have a life of their own on the site, which is not hers to end.
            player.person = new_guest(player.name, desk.language)
            give_seat(desk.table, seat, player.person, by=master)
        player.link = new_token()
        player.save()
        changes.announce(changes.person_topic(person.pk))


def _is_seated(player: ForumPlayer) -> bool:
    return player.table.seats.filter(person=player.person).exists()
