"""Every route has a stated rule, and is walked by everybody whom it must keep out."""

import re

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.people import accounts, naming, tokens
from astrolabio.tables.play import attendance
from astrolabio.tables.talk import notebook
from tests.tables.helpers import DAY, fresh, guess, guests, key, say, vault_table, visit

INSIDE = {"spectator", "seat", "dead", "replaced", "host", "master"}
EVERYBODY = {"stranger", *INSIDE}
LIVING = {"seat"}
SEATED = {"seat", "dead"}
HOSTS = {"host", "master"}
MASTER = {"master"}
NOBODY = set()

# Who may change anything at a private table with a máster, through each of its routes.
IN_PLAY = {
    **dict.fromkeys(
        ["", "record.json", "thread.html", "recap/", "ballot/", "preview/", "console/", "rematch/"], NOBODY
    ),
    **dict.fromkeys(["forum/", "forum/<>.svg", "rules/", "rules/<>/"], NOBODY),
    **dict.fromkeys(["move/", "away/", "wish/", "resign/", "replace-me/"], LIVING),
    **dict.fromkeys(["read/", "note/"], SEATED),
    "post/": {"seat", "master"},
    "report/": INSIDE,
    "reserve/": {"spectator", "host"},
    **dict.fromkeys(["hide/", "console/news/", "remove-reserve/", "renew-link/"], HOSTS),
    **{f"console/{route}/": MASTER for route in ("pause", "extend", "close", "preview", "correct", "rewind")},
    # The toy game has no mark before the close. Retribution's tests try this route.
    "console/mark/": NOBODY,
    **{f"console/{route}/": MASTER for route in ("replace", "hand-over", "end")},
    "console/rename/": NOBODY,
    # This table has no desk. `pages/test_desk.py` walks each action at one that has.
    **dict.fromkeys(["desk/", "desk/<>/"], NOBODY),
}
GATHERING = {
    "sit/": {"spectator", "host", *SEATED},
    **dict.fromkeys(["stand/", "present/"], SEATED),
    **{f"{route}/": HOSTS for route in ("bots", "clear", "swap", "resize", "roll-call", "no-shows")},
    **{f"{route}/": HOSTS for route in ("schedule", "start", "cancel", "lift-bar")},
    "step-down/": MASTER,
    "decline/": {"replaced"},
}
API = {
    **dict.fromkeys(["", "/hint", "/events", "/record", "/channels", "/join", "/start"], NOBODY),
    **dict.fromkeys(["/moves", "/resign"], LIVING),
    "/messages": {"seat", "master"},
}
# These name no table. Whoever calls them, they show no table's secret and change no table of others'.
ELSEWHERE = {
    *(
        "",
        "healthz",
        "language/",
        "lobby/",
        "mine/",
        "people/<>/",
        "verify/",
        "service-worker.js",
        "join/<>/",
    ),
    *(
        "account/",
        "account/signup/",
        "account/login/",
        "account/logout/",
        "account/forgot/",
        "account/reset/<>/",
    ),
    *("account/welcome/<>/", "account/tokens/", "account/data.json", "account/delete/", "admin/"),
    *("admin/test-mail/", "admin/tables/<>/", "admin/people/", "admin/settings/", "admin/texts/<>/"),
    *("account/first-admin/<>/", "legal/", "privacy/", "logo/<>.png", "manifest.json"),
    *("notices/", "notices/change/", "notices/confirm/<>/", "notices/stop/<>/"),
    *("games/<>/play/", "games/<>/new/", "games/<>/rules/", "games/<>/rules/<>/", "games/<>/tools/<>/"),
    *("games/<>/tools/", "tools/votes/", "tools/votes/read/", "tools/votes/count/"),
    # `tests/web/pages/variants/test_access.py` walks these.
    *("variants/", "variants/new/", "api/v1/variants", "api/v1/variants/<>"),
    *(f"variants/<>/{route}" for route in ("", "pack.zip", "rules/", "rules/<>/", "edit/<>/")),
    *(f"variants/<>/{route}/" for route in ("check", "describe", "delete", "unlist", "lab", "lab/stop")),
    *("desk/", "games/<>/desk/", "seat/<>/"),
    *("api/v1/", "api/v1/docs", "api/v1/openapi.json", "api/v1/games", "api/v1/tables"),
    *("api/v1/ratings/<>", "club/", "club/ratings/", "club/ratings/<>/", "account/page/"),
    *("club/seasons/", "club/seasons/new/<>/", "club/seasons/<>/", "club/seasons/<>/forum/"),
    # `pages/club/` has the tests of who may use these.
    *("club/seasons/<>/change/", "people/<>/challenge/", "people/<>/block/", "people/<>/moderate/"),
    *("moderation/", "moderation/<>/", "club/ratings/<>/rebuild/"),
}
FORM = {"type": "guess", "target": 0, "digit": 1, "text": "hola", "key": "k", "channel": "thread", "days": 1}
FORM |= {
    "wish": "pause",
    "number": 2,
    "seconds": 60,
    "prompt": "round-1",
    "phase": "round-1",
    "players": 5,
    "other": 1,
}
FORM |= {"correction": '{"type": "set_digit", "seat": 0, "digit": 1}', "start": "hand", "name": "Otro"}


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub("<.*?>", "<>", str(pattern.pattern))
        yield from routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def test_every_route_has_a_stated_rule():
    stated = {f"tables/<>/{route}" for route in IN_PLAY | GATHERING} | {
        f"api/v1/tables/<>{route}" for route in API
    }
    assert set(routes()) == stated | ELSEWHERE


def rows():
    passive = {"last_seen_event"}
    tables = [
        model
        for model in apps.get_app_config("tables").get_models()
        if model.__name__ not in ("Notice", "Person")
    ]
    return [
        [
            {name: value for name, value in row.items() if name not in passive}
            for row in model.objects.order_by("pk").values()
        ]
        for model in tables
    ]


@pytest.fixture
def cast(site_db):
    return dict(zip(sorted(EVERYBODY), guests(*sorted(EVERYBODY)), strict=True))


def client_for(cast, role, table):
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(cast[role], '')}"})
    client.force_login(cast[role])
    if role != "stranger":
        client.get(f"/join/{table.invitation}/")
    return client


def running_table(cast):
    sol, reserve, newcomer = guests("Sol", "Res", "Nur")
    players = [sol, cast["seat"], cast["replaced"], cast["dead"]]
    table = vault_table(players, cast["master"], role=Role.MASTER, private=True, pace=Pace(DAY))
    type(table).objects.update(host=cast["host"])
    say(table, sol, "en público")
    for person in (newcomer, reserve):
        gathering.set_reserve(table.pk, person, True)
    attendance.replace(table.pk, cast["master"], 2, newcomer.pk)
    attendance.resign(table.pk, cast["dead"])
    guess(table, sol, 1, 5)
    say(table, sol, "berenjena", "side:0")
    notebook.save_note(visit(table, sol).seat, "plan", "calabaza")
    return table, {"person": reserve.pk, "seat": 1}


def gathering_table(cast):
    table = open_table(cast["master"], "vaults", 4, role=Role.MASTER, private=True)
    type(table).objects.update(host=cast["host"])
    for role in sorted(SEATED):
        gathering.sit(table.pk, cast[role])
    table.seats.update(answered_roll_call=False)
    table.seats.filter(number=2).update(held_for=cast["replaced"])
    return table, {"person": table.bars.create(person=guests("Sol")[0]).person_id}


@pytest.mark.parametrize("role", sorted(EVERYBODY))
@pytest.mark.parametrize(("make", "rules"), [(running_table, IN_PLAY), (gathering_table, GATHERING)])
def test_a_tables_routes_change_something_only_for_those_whom_their_rule_names(cast, role, make, rules):
    table, more = make(cast)
    client = client_for(cast, role, table)
    able = set()
    for route in rules:
        fields = FORM | more | {"seat": {"sit/": 3, "bots/": 3}.get(route, 1 if make is running_table else 0)}
        if route == "console/news/":
            fields["target"] = "tgram://1:a/2"
        with transaction.atomic():
            before = rows()
            headers = {"X-Key": key(), "X-Prompt": fresh(table).prompt_id}
            response = client.post(f"/tables/{table.pk}/{route}?post=2", fields, headers=headers)
            assert response.status_code < 500, route
            if rows() != before:
                able.add(route)
            transaction.set_rollback(True)
    expected = {route for route, allowed in rules.items() if role in allowed}
    if role == "replaced" and make is gathering_table:
        expected = {"sit/", "decline/"}
    assert able == expected


@pytest.mark.parametrize("role", sorted(EVERYBODY))
def test_the_api_changes_something_only_for_those_whom_its_rule_names(cast, role):
    table, _ = running_table(cast)
    client = client_for(cast, role, table)
    body = {"move": {"type": "guess", "target": 0, "digit": 1}, "text": "hola", "key": "k"}
    for route, allowed in API.items():
        with transaction.atomic():
            before = rows()
            assert (
                client.post(f"/api/v1/tables/{table.pk}{route}", body, "application/json").status_code < 500
            )
            assert (rows() != before) == (role in allowed), route
            transaction.set_rollback(True)


@pytest.mark.parametrize("role", sorted(EVERYBODY))
def test_no_route_shows_a_seats_secrets_to_anybody_but_the_master(cast, role):
    table, _ = running_table(cast)
    client = client_for(cast, role, table)
    sol = table.seats.first().person
    addresses = [f"/tables/{table.pk}/{route}" for route in IN_PLAY] + [
        f"/api/v1/tables/{table.pk}{route}" for route in API
    ]
    addresses += ["/" + route.replace("<>", str(sol.pk)) for route in ELSEWHERE]
    queries = ("", "?view_as=0&channel=side:0", "?view_as=master&replay=round-1&find=beren")
    answers = [client.get(address + query) for address in addresses for query in queries]
    assert all(answer.status_code < 500 for answer in answers)
    shown = "".join(answer.content.decode(errors="replace") for answer in answers)
    assert ("en público" in shown) == (role != "stranger")
    assert table.seed not in shown
    leaked = [secret for secret in ("berenjena", "calabaza", "Pruebas el 5") if secret in shown]
    assert leaked == (["berenjena", "Pruebas el 5"] if role == "master" else [])


def test_the_admin_page_is_for_admins_and_signing_up_first_makes_nobody_one(site_db):
    first = Client()
    first.post("/account/signup/", {"name": "Ana", "password": "un secreto largo"})
    assert first.get("/admin/").status_code == 404
    accounts.set_admin(naming.account_named("Ana"), True)
    assert first.get("/admin/").status_code == 200
