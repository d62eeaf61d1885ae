"""Adding, confirming and switching off the places that notices go to."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.forum.text import first_words
from astrolabio.tables.limits import spend
from astrolabio.tables.models import About, Address, Person, Table
from astrolabio.tables.notices import targets
from astrolabio.tables.notices.raising import send_soon
from astrolabio.tables.people.naming import account_meant
from astrolabio.tables.play.permissions import require_host
from astrolabio.tables.refusals import Why

MOST_ADDRESSES = 8
MUTABLE = (About.TURN, About.DEADLINE, About.PAUSED, About.MENTION, About.RESULT)
_LONGEST_MAIL_ADDRESS = 320
_BETWEEN_RESETS = timedelta(minutes=2)

_READERS = {"mail": targets.mail_target, "push": targets.push_target, "chat": targets.chat_target}


def add_for_person(person: Person, kind: str, typed: str, language: str, origin: str) -> Address:
    """Mail gets nothing but its confirmation until that is followed, so nobody can sign a stranger up."""
    if kind not in _READERS:
        raise Refusal(Why.UNKNOWN_SERVICE)
    return _add(
        Address(person=person, kind=kind, language=language, origin=origin, confirmed=kind != "mail"), typed
    )


def add_for_table(table: Table, host: Person | None, typed: str, language: str, origin: str) -> Address:
    require_host(table, host)
    so_far = table.events.aggregate(last=Max("pk"))["last"] or 0
    return _add(Address(table=table, kind="chat", language=language, origin=origin, last_event=so_far), typed)


def remove(owner: Person | Table, address_id: int | None) -> None:
    owner.addresses.filter(pk__in=[address_id]).delete()


def confirm(address: Address) -> None:
    Address.objects.filter(pk=address.pk).update(confirmed=True, enabled=True)


@transaction.atomic
def set_enabled(address: Address, enabled: bool) -> None:
    Address.objects.filter(pk=address.pk).update(enabled=enabled)
    if not enabled:
        address.outgoing.filter(table__isnull=False).delete()


def set_wanted(person: Person, wanted: Iterable[str]) -> None:
    person.muted = sorted(set(MUTABLE) - set(wanted))
    person.save(update_fields=["muted"])


def ask_for_reset(name_or_mail: str) -> None:
    """Answers the same whether or not there is such an account."""
    theirs = Q(person__in=[account_meant(name_or_mail)]) | Q(
        target__iexact=first_words(name_or_mail, _LONGEST_MAIL_ADDRESS)
    )
    addresses = Address.objects.filter(theirs, kind="mail", confirmed=True, person__login__isnull=False)
    for address in addresses:
        send_soon(address, About.RESET)
        if address.last_sent is not None:
            earliest = max(timezone.now(), address.last_sent + _BETWEEN_RESETS)
            address.outgoing.filter(about=About.RESET, attempts=0).update(due=earliest)


@transaction.atomic
def _add(address: Address, typed: str) -> Address:
    address.target, address.label = _READERS[address.kind](typed)
    siblings = Address.objects.filter(person=address.person, table=address.table)
    if (known := siblings.filter(target=address.target).first()) is not None:
        if known.failing or not known.confirmed:
            # Whoever adds it again has mended it and wants to see that it works, or has lost the first mail.
            spend("mails_per_hour", address.person or address.table)
            set_enabled(known, True)
            send_soon(known, About.WELCOME)
        return known
    if siblings.count() >= MOST_ADDRESSES:
        raise Refusal(Why.TOO_MANY_ADDRESSES, most=MOST_ADDRESSES)
    spend("mails_per_hour", address.person or address.table)
    address.save()
    send_soon(address, About.WELCOME)
    return address
