"""One look tells whether all is well, and the admin hears when it stops being so."""

import shutil
from collections import namedtuple
from email import message_from_bytes, policy

import pytest
from django.core import mail as django_mail

from astrolabio.tables.admin import logo, problems, site_settings, status, stuck
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.models import About, Address, MailFailure, Table
from astrolabio.tables.notices import addresses, mail, outbox
from astrolabio.tables.people import accounts
from astrolabio.tables.refusals import Why, table_voice
from astrolabio.tables.store.storage import set_aside
from tests.tables.helpers import DAY, bell, fresh, guess, happenings_in, refused, run_bots, vault_table
from tests.tables.notices.conftest import inbox  # noqa: F401
from tests.web.pages.admin.helpers import picture

Usage = namedtuple("Usage", "free")


@pytest.fixture(autouse=True)
def roomy_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: Usage(10**11))


@pytest.fixture
def admin(site_db):
    accounts.set_admin(person := accounts.register("Marta", None), True)
    return person


def found():
    """Each problem's sentence by its key. It can be said in Spanish too."""
    look = status.look()
    for language in ("es", "en"):
        voice = table_voice(language)
        assert status.facts(look, voice)
        sentences = {problem.key: problem.sentence for problem in problems.problems_in(look, voice)}
    return sentences


def test_a_site_in_good_order_has_no_problem(now, trio):
    vault_table(trio, pace=Pace(DAY))
    assert (found(), status.look().people, status.look().tables) == ({}, 3, 1)


def test_late_clocks_a_low_disk_and_no_backup_are_problems(now, trio, monkeypatch):
    table = vault_table(trio, pace=Pace(DAY))
    now.shift(DAY + 240)
    assert found() == {}
    now.shift(3 * 3_600)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: Usage(100 * 2**20))
    assert list(found()) == ["disk", "backup_old", "clocks"]
    assert "3 hours behind" in found()["clocks"]
    assert stuck.cause_at(table.pk) == "clock"


def test_bots_are_late_from_when_they_were_called_on_and_not_from_their_last_move(now, trio):
    table = vault_table(trio[:2], bots=1)
    run_bots(table)
    now.shift(3_600)
    for seat, person in enumerate(trio[:2]):
        guess(table, person, seat + 1)
    assert (fresh(table).bots_due, found()) == (True, {})
    now.shift(31 * 60)
    assert list(found()) == ["bots"]


def test_notices_that_wait_are_late_unless_their_service_asked_for_a_pause(now, trio):
    addresses.add_for_person(trio[0], "chat", "tgram://1:a/2", "es", "http://testserver")
    now.shift(16 * 60)
    assert list(found()) == ["notices"]
    Address.objects.update(not_before=status.timezone.now() + problems.FORGOTTEN_AFTER)
    assert found() == {}


def test_the_admin_is_told_once_of_each_problem_and_the_notice_goes_with_it(now, admin, trio):
    first, second = vault_table(trio), vault_table(trio)
    problems.tell_admins()
    assert bell(admin) == set()
    set_aside(first.pk)
    problems.tell_admins()
    assert (bell(admin), About.PROBLEM in bell(trio[0])) == ({About.PROBLEM}, False)
    admin.notices.update(seen=True)
    problems.tell_admins()
    assert admin.notices.get().seen
    set_aside(second.pk)
    problems.tell_admins()
    assert not admin.notices.get().seen
    stuck.try_again(first.pk)
    stuck.call_off(second.pk)
    now.shift(3_601)
    problems.tell_admins()
    assert bell(admin) == set()
    assert (happenings_in(first)[-1], fresh(second).outcome["winners"]) == ("resumed", [])


def test_the_notice_of_a_problem_reaches_the_admins_mail(now, admin, trio, inbox):  # noqa: F811
    addresses.confirm(
        addresses.add_for_person(admin, "mail", "marta@club.example", "en", "http://testserver")
    )
    outbox.send_due()
    set_aside(vault_table(trio).pk)
    problems.tell_admins()
    now.shift(61)
    outbox.send_due()
    assert "http://testserver/admin/" in inbox[-1].get_content()


def test_an_admin_has_no_say_at_a_table_that_can_go_on(trio):
    table = vault_table(trio)
    for act in (stuck.try_again, stuck.call_off):
        with refused(Why.NOT_STUCK):
            act(table.pk)


def test_a_table_of_an_uninstalled_game_is_named(trio):
    table = vault_table(trio)
    Table.objects.update(game="gone")
    assert "Install it again" in found()[f"table:{table.pk}"]


def test_mail_is_a_problem_with_the_servers_own_reply_until_one_goes_out(admin, inbox):  # noqa: F811
    inbox.refusal = "554 5.7.1 Relay access denied"
    with refused(Why.MAIL_REFUSED):
        mail.send_test(admin, "marta@club.example", "es")
    assert "554 5.7.1 Relay access denied" in found()["mail"]
    inbox.refusal = None
    mail.send_test(admin, "marta@club.example", "es")
    assert (found(), len(status.look().mail_failures), len(inbox)) == ({}, 1, 1)


def test_one_persons_dead_mailbox_is_no_problem_of_the_sites_and_is_erased_with_them(trio, inbox):  # noqa: F811
    inbox.refusal = "550 5.1.1 <ana@club.example>: no such user"
    addresses.add_for_person(trio[0], "mail", "ana@club.example", "es", "http://testserver")
    outbox.send_due()
    assert (found(), MailFailure.objects.get().reply) == ({}, inbox.refusal)
    trio[0].delete()
    assert not MailFailure.objects.exists()


def test_mail_comes_under_the_clubs_name_and_logo(admin, settings):
    settings.EMAIL_HOST = "unused"
    site_settings.set_identity('Peña "Órbita", <b>', "", "")
    logo.set_logo(logo.squares_of(picture()))
    mail.send_test(admin, "marta@club.example", "es")
    sent = message_from_bytes(django_mail.outbox[0].message().as_bytes(), policy=policy.default)
    assert sent["From"].addresses[0].display_name == 'Peña "Órbita", <b>'
    assert sent["Subject"] == 'Correo de prueba de Peña "Órbita", <b>'
    parts = {part.get_content_type(): part for part in sent.walk()}
    assert "&lt;b&gt;" in parts["text/html"].get_content()
    assert (parts["image/png"].get_content(), "text/plain" in parts) == (logo.png_of(192), True)
