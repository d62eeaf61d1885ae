"""The chat channels that get a table's public news. The players are told of each one."""

from astrolabio.tables.models import Person
from astrolabio.tables.notices import addresses
from astrolabio.tables.play.permissions import require_host
from astrolabio.tables.store import happenings, ledger
from astrolabio.tables.store.storage import changing


def add_channel(table_id: str, host: Person | None, typed: str, language: str, origin: str) -> None:
    with changing(table_id) as table:
        by, known = require_host(table, host), list(table.addresses.all())
        address = addresses.add_for_table(table, host, typed, language, origin)
        if address not in known:
            ledger.note(table, happenings.NewsChannelAdded(by, address.label))


def remove_channel(table_id: str, host: Person | None, address_id: int | None) -> None:
    with changing(table_id) as table:
        by = require_host(table, host)
        for address in table.addresses.filter(pk__in=[address_id]):
            ledger.note(table, happenings.NewsChannelRemoved(by, address.label))
            address.delete()
