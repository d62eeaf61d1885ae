"""How a host keeps somebody out of a table."""

from astrolabio.tables.models import About, Notice, Person, Table
from astrolabio.tables.models.tables import new_token
from astrolabio.tables.notices.raising import notify, withdraw
from astrolabio.tables.play.permissions import require_host
from astrolabio.tables.store.storage import changing


def bar(table: Table, person: Person) -> None:
    """They cannot sit, join the reserves or post, nor even watch if the table is private."""
    if not table.is_hosted_by(person) and not table.is_mastered_by(person):
        table.bars.get_or_create(person=person)


def lift_bar(table_id: str, host: Person | None, person_id: int | None) -> None:
    with changing(table_id) as table:
        require_host(table, host)
        table.bars.filter(person__in=[person_id]).delete()


def remove_reserve(table_id: str, host: Person | None, person_id: int | None) -> None:
    """They are barred too, or they could simply join the list again."""
    with changing(table_id) as table:
        require_host(table, host)
        for reserve in table.reserves.filter(person__in=[person_id]).select_related("person"):
            reserve.delete()
            bar(table, reserve.person)
            if reserve.person != host:
                withdraw(Notice.objects.filter(table=table, person=reserve.person))
                notify(table, [reserve.person_id], About.OFF_RESERVE)


def renew_invitation(table_id: str, host: Person | None) -> None:
    """The old link stops working, also for those who had followed it and have no place at the table."""
    with changing(table_id) as table:
        require_host(table, host)
        table.invitation = new_token()
