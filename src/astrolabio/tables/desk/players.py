"""The players of a forum table. Each is an ordinary guest, who need never come to the site."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count

from astrolabio.engine import Refusal
from astrolabio.forum.reading.signups import SignUp
from astrolabio.forum.text import one_line, visible
from astrolabio.tables.desk.access import at_the_desk
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.desk.roster import Roster, same_name
from astrolabio.tables.models import Desk, ForumPlayer, PastedPost, Person
from astrolabio.tables.models.desk import FORUM_NAME_LENGTH
from astrolabio.tables.models.people import NAME_LENGTH
from astrolabio.tables.people import accounts
from astrolabio.tables.play.permissions import seat_numbered
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.refusals import Why as TableWhy
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.store.storage import runner_of

MOST_FORUM_PLAYERS = 100
MOST_OTHER_NAMES = 10


def enrol(desk: Desk, signup: SignUp) -> ForumPlayer:
    """Inside `changing`. They have no seat yet."""
    others = list(desk.table.forum_players.all())
    if len(others) >= MOST_FORUM_PLAYERS:
        raise Refusal(Why.TOO_MANY_FORUM_PLAYERS, most=MOST_FORUM_PLAYERS)
    name, *other_names = _checked([signup.name, *signup.other_names], _names_of(others))
    person = new_guest(name, desk.language)
    return desk.table.forum_players.create(person=person, name=name, other_names=other_names)


def new_guest(name: str, language: str) -> Person:
    """Under their forum name, unless an account has it or the site takes no such name."""
    for nickname in _nicknames(name, language):
        with suppress(Refusal):
            return accounts.name_guest(nickname)
    raise AssertionError("there is no end of nicknames")


def _nicknames(name: str, language: str) -> Iterator[str]:
    voice = table_voice(language)
    yield name
    room = NAME_LENGTH - len(voice.say("seat.of_the_forum", name=""))
    yield voice.say("seat.of_the_forum", name=name.replace("@", "")[:room])
    yield from (voice.say("seat.of_the_forum", name=str(secrets.randbelow(9000) + 1000)) for _ in count())


def describe(
    table_id: str, master: Person | None, player_id: int | None, names: Sequence[str], on_site: bool
) -> None:
    """The first of the `names` is the one on the forum, and the rest are others that they go by."""
    with at_the_desk(table_id, master, in_play=False) as desk:
        player = player_with(desk, player_id)
        if player.on_site and not on_site:
            # They have read on the site all that came before.
            player.told_until = desk.table.events.latest("pk").pk if desk.table.playing else player.told_until
        player.on_site = on_site
        rename(desk, player, names)


def rename(desk: Desk, player: ForumPlayer, names: Sequence[str]) -> None:
    roster = Roster(desk)
    taken = _names_of(other for other in roster.everybody if other != player)
    taken += [name for seat, name in enumerate(roster.names) if seat not in roster.players]
    player.name, *player.other_names = _checked(names, taken)
    player.save()
    _find_senders_again(desk)


def replace(
    table_id: str, master: Person | None, number: int | None, name: str, seen: int | None = None
) -> None:
    """By the reserve of that name, or by somebody new. `seen` is the id of the person on her page."""
    with at_the_desk(table_id, master) as desk:
        table, seat = desk.table, seat_numbered(desk.table, number)
        if seen not in (None, seat.person_id or 0):
            raise Refusal(TableWhy.SEAT_CHANGED)
        if seat.number in runner_of(table).out:
            raise Refusal(TableWhy.NOT_REPLACEABLE)
        name = one_line(name).removeprefix("@")
        reserve = next((one for one in Roster(desk).reserves if same_name(one.name, name)), None)
        newcomer = reserve or enrol(desk, SignUp(name))
        give_seat(table, seat, newcomer.person, by=master)
        # What the last player sent and she has not played is no longer surely the seat's.
        table.pasted_posts.filter(seat=seat.number, status=PastedPost.Status.WAITING).update(sure=False)
        _find_senders_again(desk)


def player_with(desk: Desk, player_id: int | None) -> ForumPlayer:
    player = desk.table.forum_players.filter(pk__in=[player_id]).select_related("person").first()
    if player is None:
        raise Refusal(Why.NOT_ON_THE_DESK)
    return player


def _find_senders_again(desk: Desk) -> None:
    roster = Roster(desk)
    strangers = desk.table.pasted_posts.filter(seat=None, status=PastedPost.Status.WAITING)
    for author in set(strangers.values_list("author", flat=True)):
        seat, is_exact = roster.sender(author)
        if seat is not None:
            posts = strangers.filter(author=author)
            posts.update(seat=seat) if is_exact else posts.update(seat=seat, sure=False)


def _names_of(players: Iterable[ForumPlayer]) -> list[str]:
    return [name for player in players for name in (player.name, *player.other_names)]


def _checked(typed: Sequence[str], taken: Sequence[str]) -> list[str]:
    names = [one_line(name[: 5 * FORUM_NAME_LENGTH]) for name in typed[: 2 + MOST_OTHER_NAMES]]
    names = [*names[:1], *(name for name in dict.fromkeys(names[1:]) if name and name != names[0])]
    if len(names) > 1 + MOST_OTHER_NAMES:
        raise Refusal(Why.TOO_MANY_OTHER_NAMES, most=MOST_OTHER_NAMES)
    for name in names:
        if not 0 < len(name) <= FORUM_NAME_LENGTH or not visible(name).strip():
            raise Refusal(Why.BAD_FORUM_NAME, most=FORUM_NAME_LENGTH)
        if any(same_name(name, other) for other in taken):
            raise Refusal(Why.FORUM_NAME_TAKEN, name=name)
    return names
