import base64
import json
import re

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import news, pauses
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Address, Outgoing
from astrolabio.tables.notices import addresses, targets
from astrolabio.tables.notices.couriers import push_public_key
from astrolabio.tables.notices.outbox import send_due
from astrolabio.tables.notices.raising import mark_seen
from astrolabio.tables.people import accounts
from tests.tables.helpers import DAY, guess, happenings_in, refused, run_clocks, say, vault_table

ORIGIN = "https://club.example"
HOUR = 3_600


def add(person, kind, target, language="es"):
    address = addresses.add_for_person(person, kind, target, language, ORIGIN)
    send_due()
    return address


def wait(now, seconds=HOUR):
    now.shift(seconds)
    run_clocks()
    send_due()


def with_mail(person, inbox):
    addresses.confirm(add(person, "mail", "ana@club.example"))
    inbox.clear()


def test_mail_gets_only_its_confirmation_until_that_is_followed(trio, inbox, now):
    address = add(trio[0], "mail", "ana@club.example")
    vault_table(trio)
    wait(now)
    assert [mail["Subject"] for mail in inbox] == ["Confirma tu correo en Astrolabio"]
    assert f"{ORIGIN}/notices/confirm/{address.token}/" in inbox[0].get_content()


def test_twenty_events_make_one_mail_with_no_secret_and_an_open_tab_does_not_stop_it(trio, inbox, now):
    ana, _, cruz = trio
    with_mail(ana, inbox)
    table = vault_table(trio, title="Club\r\nBcc: x")
    for _ in range(20):
        say(table, cruz, "@Ana la clave es berenjena", "side:0")
    mark_seen(ana)
    wait(now)
    (mail,) = inbox
    assert mail["Subject"] == "Te toca en Club Bcc: x, y 1 aviso más"
    assert f"{ORIGIN}/tables/{table.pk}/" in mail.get_content()
    assert not re.search("berenjena|Cruz|side", mail.as_string())
    assert "/notices/stop/" in mail["List-Unsubscribe"]


def test_nobody_is_called_to_a_turn_that_they_have_played(trio, inbox, now):
    with_mail(trio[0], inbox)
    guess(vault_table(trio), trio[0], 1)
    wait(now)
    assert (inbox, Outgoing.objects.count()) == ([], 0)


def test_only_those_who_have_sent_nothing_are_reminded_and_only_once(trio, now):
    table = vault_table(trio, pace=Pace(DAY))
    guess(table, trio[0], 1)
    wait(now, 17 * HOUR)
    assert not any(person.notices.filter(about="deadline") for person in trio)
    wait(now)
    assert [person.notices.filter(about="deadline").count() for person in trio] == [0, 1, 1]
    mark_seen(trio[1])
    wait(now)
    assert not trio[1].notices.filter(seen=False)


def test_a_kind_or_a_whole_address_can_be_switched_off(trio, inbox, now):
    ana, bea, _ = trio
    with_mail(ana, inbox)
    addresses.set_wanted(ana, ["mention"])
    table = vault_table(trio)
    wait(now)
    say(table, bea, "@Ana")
    addresses.set_enabled(ana.addresses.get(), False)
    wait(now)
    assert (inbox, ana.notices.count()) == ([], 2)


def test_a_failed_sending_is_retried_and_in_the_end_given_up(trio, receiver, now):
    address = add(trio[0], "chat", f"{receiver.url}/topic", "en")
    receiver.got.clear()
    receiver.status = 500
    table = vault_table(trio)
    wait(now)
    assert Address.objects.get(pk=address.pk).failing
    receiver.status = 200
    wait(now)
    wait(now)
    assert [json.loads(body)["title"] for _, body in receiver.got] == ["Your turn in Vaults"] * 2
    receiver.status = 500
    say(table, trio[1], "@Ana")
    for _ in range(8):
        wait(now, DAY)
    assert (len(receiver.got), Outgoing.objects.count()) == (2 + 6, 0)


def test_a_table_posts_only_its_public_news_and_names_stay_text(trio, receiver, now):
    ana, _, cruz = trio
    bea = accounts.name_guest("[Bea](x)", trio[1])
    table = vault_table(trio)
    addresses.add_for_table(table, ana, f"{receiver.url}/club", "en", ORIGIN)
    for person, target, digit in ((ana, 1, 6), (bea, 0, 2), (cruz, 0, 3)):
        guess(table, person, target, digit)
    wait(now)
    news = json.loads(receiver.got[-1][1])
    assert news["title"] == "Vaults: Round 2"
    assert "The vault of [Bea]\u200b(x) is cracked." in news["message"]
    assert "You try" not in news["message"]


def subscription(endpoint):
    browser_key, auth = ec.generate_private_key(ec.SECP256R1()), b"0123456789abcdef"
    point = browser_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {
        name: base64.urlsafe_b64encode(value).decode() for name, value in (("p256dh", point), ("auth", auth))
    }
    return json.dumps({"endpoint": endpoint, "keys": keys}), {"private_key": browser_key, "auth_secret": auth}


def test_a_push_is_signed_by_the_site_and_only_its_browser_can_read_it(trio, receiver, now):
    target, secrets = subscription(f"{receiver.url}/push")
    add(trio[0], "push", target)
    table = vault_table(trio)
    wait(now)
    headers, body = receiver.got[-1]
    assert f"k={push_public_key()}" in headers["Authorization"]
    assert json.loads(http_ece.decrypt(body, **secrets)) == {
        "title": "Te toca en Vaults",
        "link": f"{ORIGIN}/tables/{table.pk}/",
        "waiting": 1,
    }
    receiver.status = 410
    say(table, trio[1], "@Ana")
    wait(now)
    assert not Address.objects.exists()


@pytest.mark.parametrize("kind", ["chat", "push"])
def test_a_redirect_is_never_followed(trio, receiver, kind):
    receiver.status = 307
    add(trio[0], kind, f"{receiver.url}/topic" if kind == "chat" else subscription(f"{receiver.url}/push")[0])
    assert len(receiver.got) == 1


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        (" https://discord.com/api/webhooks/123/ab-C_d ", "discord://123/ab-C_d"),
        ("tgram://123:abc/-456", "tgram://123:abc/-456"),
        ("https://ntfy.sh/my-topic", "ntfy://my-topic?mode=cloud"),
    ],
)
def test_the_known_services_are_understood(typed, target):
    assert targets.chat_target(typed)[0] == target


@pytest.mark.parametrize(
    "typed",
    [
        "https://other.example/topic",
        "json://other.example/",
        "ntfy://other.example/topic",
        "ntfy://other.example",
        "ntfy://topic?mode=private",
        "https://discord.com.other.example/api/webhooks/1/a",
        "discord://1/a?avatar_url=http://other.example",
    ],
)
def test_a_chat_address_cannot_point_anywhere_else(typed):
    with refused("unknown_service"):
        targets.chat_target(typed)


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://other.example/x",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com@other.example/x",
        "https://[",
    ],
)
def test_a_push_address_cannot_point_anywhere_else(endpoint):
    with refused("unknown_push_service"):
        targets.push_target(subscription(endpoint)[0])


def test_with_no_mail_server_the_site_says_that_mail_is_off(trio):
    with refused("mail_is_off"):
        add(trio[0], "mail", "ana@club.example")


def test_a_password_is_reset_by_a_mailed_link_that_works_once(site_db, inbox, now):
    with_mail(accounts.register("Ana", "la de antes 1"), inbox)
    for name in ("nadie", "ANA", "ana@club.example"):
        addresses.ask_for_reset(name)
    wait(now)
    (mail,) = inbox
    code = re.search(r"/account/reset/(\S+)/", mail.get_content())[1]
    accounts.reset_password(code, "la de ahora 2")
    assert accounts.check_password("ana", "la de ahora 2").name == "Ana"
    with refused("bad_reset_link"):
        accounts.reset_password(code, "y otra más 3")


def test_the_confirmation_can_be_sent_again_and_does_not_delay_the_first_turns_mail(trio, inbox, now):
    add(trio[0], "mail", "ana@club.example")
    addresses.confirm(add(trio[0], "mail", "ana@club.example"))
    vault_table(trio)
    wait(now, 61)
    assert [mail["Subject"] for mail in inbox] == [
        *["Confirma tu correo en Astrolabio"] * 2,
        "Te toca en Vaults",
    ]


def test_nobody_is_mailed_a_turn_during_a_pause_and_everybody_is_when_it_ends(trio, inbox, now):
    ana, bea, _ = trio
    with_mail(bea, inbox)
    table = vault_table(trio)
    for paused in (True, False):
        pauses.set_paused(table.pk, ana, paused)
        wait(now)
    assert [mail["Subject"].strip() for mail in inbox] == [
        "La partida de Vaults está en pausa",
        "La partida de Vaults se ha reanudado, y 1 aviso más",
    ]
    assert "Te toca" in inbox[1].get_content()


def test_a_closed_table_is_still_named_in_the_mail_about_it(trio, inbox, now):
    with_mail(trio[1], inbox)
    table = open_table(trio[0], "vaults", 3, title="Club")
    gathering.sit(table.pk, trio[1])
    gathering.cancel(table.pk, trio[0])
    wait(now)
    assert [mail["Subject"] for mail in inbox] == ["La mesa de Club se ha cerrado sin empezar"]


def test_a_private_tables_news_holds_no_invitation_and_its_channel_is_announced(trio, receiver, now):
    table = vault_table(trio, private=True, pace=Pace(60))
    for _ in range(2):
        news.add_channel(table.pk, trio[0], f"{receiver.url}/club", "en", ORIGIN)
    for _ in range(2):
        wait(now)
    sent = b"".join(body for _, body in receiver.got).decode()
    assert (table.pk in sent, table.invitation in sent) == (True, False)
    assert happenings_in(table).count("news_channel_added") == 1
