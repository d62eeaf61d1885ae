"""Each service's own rules, against servers on loopback that answer as its documentation says."""

import json
import socket

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from astrolabio.tables.models import Address, Outgoing
from astrolabio.tables.notices import addresses, chats, targets
from astrolabio.tables.notices.couriers import push_contact
from astrolabio.tables.notices.letters import Letter
from astrolabio.tables.notices.outbox import send_due
from astrolabio.tables.notices.smtp import Backend
from tests.tables.helpers import refused, vault_table
from tests.tables.notices.test_notices import add, subscription, wait

DISCORD, TELEGRAM, NTFY = "discord://1/a", "tgram://1:a/-5", "ntfy.sh/topic"
LINK = "https://club.example/join/a_b-c_d/"


def last_message(receiver):
    return json.loads(receiver.got[-1][1])


@pytest.mark.parametrize(
    ("typed", "path", "fields"),
    [
        ("https://ptb.discord.com/api/webhooks/1/a_B", "/webhooks/1/a_B?wait=true", {}),
        ("https://canary.discordapp.com/api/v10/webhooks/1/a/", "/webhooks/1/a?wait=true", {}),
        ("Https://discord.com/api/webhooks/1/a?thread_id=7", "/webhooks/1/a?wait=true&thread_id=7", {}),
        ("tgram://bot1:aB/@Club_news", "/bot1:aB/sendMessage", {"chat_id": "@Club_news"}),
        ("tgram://1:a/-100:7", "/bot1:a/sendMessage", {"chat_id": "-100", "message_thread_id": 7}),
        ("tgram://1:a/-100/?topic=7", "/bot1:a/sendMessage", {"chat_id": "-100", "message_thread_id": 7}),
        ("Ntfy.sh/MiTema", "/", {"topic": "MiTema"}),
        ("ntfy://MiTema", "/", {"topic": "MiTema"}),
        ("ntfys://ntfy.sh/MiTema", "/", {"topic": "MiTema"}),
    ],
)
def test_an_address_as_people_copy_it_reaches_its_place(receiver, typed, path, fields):
    chats.post(targets.chat_target(typed)[0], Letter("Hola", LINK, LINK))
    assert receiver.paths == [path]
    assert last_message(receiver).items() >= fields.items()


def test_chromes_other_push_host_is_known_and_the_rest_of_google_is_not():
    assert (
        targets.push_target(subscription("https://jmt17.google.com/fcm/send/a")[0])[1] == "jmt17.google.com"
    )
    with refused("unknown_push_service"):
        targets.push_target(subscription("https://script.google.com/a")[0])


def test_names_stay_text_in_discord_and_call_nobody(receiver):
    body = f"# _Ana_ ||x|| <@1> @everyone\n1. [a](https://b.example)\n{LINK}"
    chats.post(DISCORD, Letter("**Club**", body, LINK))
    assert last_message(receiver) == {
        "content": "\n".join(
            [
                r"\*\*Club\*\*",
                r"\# \_Ana\_ \|\|x\|\| \<\@1\> \@everyone",
                r"1\. \[a\]\(https\://b.example\)",
                LINK,
            ]
        ),
        "allowed_mentions": {"parse": []},
    }


def test_long_news_fits_in_discord_and_keeps_its_link(receiver):
    chats.post(DISCORD, Letter("Club", "ñ_" * 2_000 + f"\n{LINK}", LINK))
    content = last_message(receiver)["content"]
    assert (len(content) <= 2_000, content.endswith(f"…\n{LINK}")) == (True, True)


@pytest.mark.parametrize(
    ("kind", "target", "headers", "body"),
    [
        ("chat", DISCORD, {"Retry-After": "600"}, b""),
        ("chat", DISCORD, {}, b'{"retry_after": 599.5}'),
        ("chat", TELEGRAM, {}, b'{"parameters": {"retry_after": 600}}'),
        ("push", None, {"Retry-After": "Mon, 01 Mar 2027 12:10:00 GMT"}, b""),
    ],
)
def test_a_service_that_asks_for_a_pause_gets_it_and_holds_up_nobody(
    trio, receiver, now, kind, target, headers, body
):
    receiver.status, receiver.headers, receiver.body = 429, headers, body
    add(trio[0], kind, target or subscription(f"{receiver.url}/push")[0])
    receiver.status = 200
    add(trio[1], "chat", NTFY)
    vault_table([trio[0], trio[2]])
    wait(now, 590)
    assert (len(receiver.got), Address.objects.filter(failing=True).count()) == (2, 0)
    wait(now, 11)
    assert (len(receiver.got), Outgoing.objects.count()) == (4, 0)


@pytest.mark.parametrize(
    ("target", "status", "body", "gone"),
    [
        (DISCORD, 404, b'{"code": 10015}', True),
        (DISCORD, 502, b"<html>", False),
        (TELEGRAM, 403, b'{"description": "Forbidden: bot was blocked by the user"}', True),
        (TELEGRAM, 400, b'{"description": "Bad Request: chat not found"}', True),
        (TELEGRAM, 400, b'{"description": "Bad Request: message is too long"}', False),
        (NTFY, 403, b'{"code": 40301}', True),
    ],
)
def test_only_an_address_that_is_gone_for_good_is_switched_off(trio, receiver, target, status, body, gone):
    receiver.status, receiver.body = status, body
    add(trio[0], "chat", target)
    address = Address.objects.get()
    assert (address.enabled, address.failing, Outgoing.objects.exists()) == (not gone, True, not gone)
    receiver.status, receiver.body = 200, b""
    add(trio[0], "chat", target)
    assert Address.objects.filter(enabled=True, failing=False).count() == 1


def test_a_telegram_group_is_followed_to_its_new_id(trio, receiver, now):
    receiver.status, receiver.body = 400, b'{"parameters": {"migrate_to_chat_id": -1009}}'
    add(trio[0], "chat", TELEGRAM)
    receiver.status, receiver.body = 200, b""
    wait(now)
    assert (last_message(receiver)["chat_id"], Outgoing.objects.count()) == ("-1009", 0)


@pytest.mark.parametrize(
    ("reply", "gone"),
    [("550 5.1.1 No such mailbox", True), ("550 5.7.1 Relaying denied", False), ("450 4.2.0 Later", False)],
)
def test_mail_is_switched_off_only_for_a_mailbox_that_does_not_exist(trio, inbox, reply, gone):
    inbox.refusal = reply
    add(trio[0], "mail", "ana@club.example")
    assert Address.objects.get().enabled is not gone


def test_each_kind_of_address_is_sent_apart(trio, inbox, receiver):
    for kind, target in (("chat", NTFY), ("mail", "ana@club.example")):
        addresses.add_for_person(trio[0], kind, target, "es", "https://club.example")
    send_due(["mail"])
    assert (len(inbox), len(receiver.got)) == (1, 0)


@pytest.mark.filterwarnings("ignore:.*(login_data|AUTH)")
@pytest.mark.parametrize("unoffered", ["PLAIN", "LOGIN"])
def test_a_mail_password_is_sent_in_utf8(unoffered):
    logins = []

    def check(server, session, envelope, mechanism, login):
        logins.append((login.login, login.password))
        return AuthResult(success=True)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    how = {"authenticator": check, "auth_require_tls": False, "auth_exclude_mechanism": [unoffered]}
    server = Controller(object(), hostname="127.0.0.1", port=port, ready_timeout=30, **how)
    server.start()
    try:
        with Backend("127.0.0.1", port, "ana", "año#1"):
            assert logins == [(b"ana", "año#1".encode())]
    finally:
        server.stop()


@pytest.mark.parametrize(
    ("sender", "origin", "contact"),
    [
        ("El Club <avisos@club.example>", "http://localhost:8000", "avisos@club.example"),
        ("astrolabio@localhost", "https://juegos.club.example:8443", "astrolabio@juegos.club.example"),
        ("astrolabio@localhost", "http://localhost:8000", "astrolabio@example.com"),
        ("astrolabio@pi.local", "https://192.168.1.5", "astrolabio@example.com"),
    ],
)
def test_a_push_names_a_bare_address_at_a_public_domain(settings, sender, origin, contact):
    settings.DEFAULT_FROM_EMAIL = sender
    assert push_contact(origin) == f"mailto:{contact}"
