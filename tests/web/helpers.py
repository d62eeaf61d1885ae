import html
import re

import msgspec
from django.test import Client

from tests.tables.helpers import fresh, key


def client_of(person, language="es"):
    client = Client(headers={"Accept-Language": language})
    if person is not None:
        client.force_login(person)
    return client


def text_of(response):
    """What a reader sees, with no markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def act(client, table, route, fields=None, **headers):
    """Posts as the page's script does."""
    headers = {"X-Key": key(), "X-Prompt": fresh(table).prompt_id, "X-Script": "watching", **headers}
    return client.post(f"/tables/{table.pk}/{route}/", fields or {}, headers=headers)


def send_move(client, table, move, **headers):
    return act(client, table, "move", {"move": msgspec.json.encode(move).decode()}, **headers)
