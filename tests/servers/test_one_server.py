import json
import re
import resource
import shutil
import socket
import sqlite3
import subprocess
import sys
import uuid

import httpx
import pytest

from astrolabio.cli.serve import addresses
from astrolabio.engine.records.verify import verify_json
from benchmarks import crashes
from benchmarks.server import Client, Server
from tests.browser.site import ROOT, Site
from tests.servers.streams import Stream

GUESS = {"type": "guess", "target": 1, "digit": 1}


def test_killing_the_server_loses_nothing_that_was_acknowledged(tmp_path, database):
    assert crashes.run(tmp_path, kills=3, database=database) >= 9


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(
        tmp_path_factory.mktemp("site"), ASTROLABIO_LIMITS="streams_per_address=2,request_bytes=5000"
    ) as running:
        yield running


def test_the_bot_in_the_docs_plays_a_whole_game(site):
    (script,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(), re.DOTALL)
    line = [sys.executable, "-c", script, site.url, site.add_user("Robot").token, "vaults"]
    played = subprocess.run(line, capture_output=True, text=True, timeout=120, env={"no_proxy": "127.0.0.1"})
    assert "winners" in played.stdout, played.stderr


def test_a_stream_pings_only_for_what_its_reader_sees_and_ends_with_their_access(site):
    with httpx.Client(base_url=site.url, trust_env=False) as browser:
        host = site.add_user("Ana")
        table = host.post("/tables", {"game": "vaults", "players": 2, "private": True})
        with Stream(site, table["id"]) as stranger:
            assert stranger.status == 404
        browser.get(f"/join/{table['invitation']}/", follow_redirects=True)
        form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"], "nickname": "Bea"}
        page = browser.post(f"/tables/{table['id']}/sit/", data=form, follow_redirects=True)
        pulse = re.search(r'data-pulse="(\w+)"', page.text)[1]
        with Stream(site, table["id"], browser.cookies["sessionid"], pulse) as stream:
            host.post(f"/tables/{table['id']}/moves", {"move": GUESS, "key": "secret"})
            assert stream.pings(within=0.7) == 0
            host.post(f"/tables/{table['id']}/messages", {"text": "hola", "key": "public"})
            assert stream.pings() == 1
            browser.post("/account/logout/", data={"csrfmiddlewaretoken": browser.cookies["csrftoken"]})
            assert stream.is_closed_by_the_server()


def test_one_stream_watches_several_tables_and_each_needs_its_own_access(site):
    host = site.add_user("Cruz")
    public, private = (
        host.post("/tables", {"game": "vaults", "players": 2, "private": hidden})["id"]
        for hidden in (False, True)
    )
    with Stream(site, private, more=f"&pulse=&table={public}") as stream:
        while stream.unread.count(b"data:") < 2:
            stream.unread += stream.socket.recv(4096)
        stream.pings()
        for table in (private, public):
            host.post(f"/tables/{table}/messages", {"text": "hola", "key": "one"})
        assert re.findall(rb"(?:event: \d+\n)?data:.*", stream.socket.recv(4096)) == [b"event: 1\ndata:"]
        assert stream.pings(within=0.3) == 0


def test_a_download_from_another_process_is_whole_and_keeps_its_access_rules(site, vaults):
    host = site.add_user("Dani")
    wanted = {"game": "vaults", "players": 2, "bots": 1, "private": True}
    path = "/tables/" + host.post("/tables", wanted)["id"]
    assert host.call("GET", f"{path}/record")[0] == 403
    while not (seen := host.get(path))["outcome"]:
        if seen["my_turn"]:
            host.call("POST", f"{path}/moves", {"move": GUESS, "key": seen["prompt"]})
    assert verify_json(json.dumps(host.get(f"{path}/record")).encode()).verdict == "ok"
    assert host.fetch("GET", f"{path}/thread.html")[0] == 404


def test_too_many_streams_and_too_large_a_request_are_refused_at_once(site):
    with Stream(site), Stream(site), Stream(site) as third:
        assert third.status == 429
    with socket.create_connection(("127.0.0.1", site.port), 30) as sender:
        sender.sendall(
            b"POST /verify/ HTTP/1.1\r\nHost: a\r\nAccept-Language: en\r\nContent-Length: 5001\r\n\r\n"
        )
        assert sender.recv(4096).startswith(b"HTTP/1.1 413")
    chunked = httpx.post(f"{site.url}/verify/", content=iter([b"x" * 3000] * 2), trust_env=False)
    assert (chunked.status_code, "5000 bytes" in chunked.text) == (413, True)


def test_slow_senders_hold_up_nobody(site):
    slow = [socket.create_connection(("127.0.0.1", site.port)) for _ in range(8)]
    for sender in slow:
        sender.sendall(b"POST /api/v1/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{")
    assert httpx.get(f"{site.url}/healthz", trust_env=False, timeout=30).text == "ok"
    for sender in slow:
        sender.close()


def test_a_backup_of_a_running_site_restores_whole_and_never_overwrites_unasked(tmp_path, database):
    file = tmp_path / "club.backup"
    with Site(tmp_path / "old", DATABASE_URL=database) as old:
        ana = old.add_user("Ana")
        table = ana.post("/tables", {"game": "vaults", "players": 2, "role": "practice"})["id"]
        ana.post(f"/tables/{table}/moves", {"move": GUESS, "key": "kept", "seat": 0})
        before = ana.get(f"/tables/{table}")
        assert [old.command("backup", file).returncode for _ in range(2)] == [0, 2]
        # From another machine, where the database is shared.
        other = Site(tmp_path / "other", DATABASE_URL=database) if database else old
        assert "is running" in other.command("restore", file, "--force").stderr
    assert "--force" in old.command("restore", file).stderr
    new = Site(tmp_path / "new")
    assert "not a whole backup" in new.command("restore", __file__).stderr
    assert new.command("restore", file).returncode == 0
    assert (new.data / "secret-key").read_text() == (old.data / "secret-key").read_text()
    with new:
        assert Client(new, ana.token).get(f"/tables/{table}") == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_site_that_cannot_keep_a_move_says_so_and_acknowledges_none(tmp_path):
    def health():
        return ana.fetch("GET", "/healthz")[0]

    def post():
        return ana.call("POST", f"/tables/{table}/messages", {"text": "hola", "key": uuid.uuid4().hex})[0]

    with Server(tmp_path / "data") as server:
        ana = server.add_user("Ana")
        table = ana.post("/tables", {"game": "imperium", "players": 2})["id"]
        assert (health(), post() < 300) == (200, True)
        # No file of the server can grow any more, as on a full disk.
        most = (server.data / "astrolabio.sqlite3-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
        assert (post(), health(), health()) == (503, 503, 503)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert (health(), post() < 300) == (200, True)
        shutil.rmtree(server.data)
        assert (health(), post()) == (503, 503)


def test_an_upgrade_backs_up_first_and_data_from_a_later_version_is_refused_untouched(tmp_path):
    site = Server(tmp_path)
    site.add_user("Ana")
    file = tmp_path / "astrolabio.sqlite3"

    def execute(script):
        connection = sqlite3.connect(file)
        connection.executescript(script)
        connection.close()

    execute("DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
    assert "is upgraded" in site.command("user", "admin", "ana").stderr
    assert len(list((tmp_path / "backups").glob("before-upgrade-*"))) == 1
    execute(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '9999_future', '2099-01-01')"
    )
    before = file.read_bytes()
    refused = site.command("serve", "--port", 0)
    assert (refused.returncode, "later Astrolabio" in refused.stderr, file.read_bytes() == before) == (
        2,
        True,
        True,
    )


def test_behind_https_djangos_deployment_check_is_clean(tmp_path):
    environment = Server(tmp_path, ASTROLABIO_URL="https://games.club.example").environment
    script = (
        "import sys, pathlib; from astrolabio.web.server import boot;"
        "boot.set_up_django(pathlib.Path(sys.argv[1]));"
        "from django.core.management import call_command;"
        "call_command('check', deploy=True, fail_level='WARNING');"
        "call_command('makemigrations', check=True, dry_run=True)"
    )
    checked = subprocess.run(
        [sys.executable, "-c", script, tmp_path], env=environment, capture_output=True, text=True
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize(
    "setting",
    [
        {"DATABASE_URL": "mysql://a:hunter2@b/c"},
        {"ASTROLABIO_SMTP": "a:hunter2@b"},
        {"ASTROLABIO_LIMITS": "posts=1"},
    ],
)
def test_a_wrong_setting_is_named_and_its_password_is_not(tmp_path, setting):
    refused = Server(tmp_path, **setting).command("serve", "--port", 0)
    assert (refused.returncode, next(iter(setting)) in refused.stderr, "hunter2" in refused.stderr) == (
        2,
        True,
        False,
    )


def test_serve_says_how_friends_can_reach_it():
    assert "--host 0.0.0.0" in addresses("127.0.0.1", 8000, "")[1]
    behind_a_proxy = addresses("127.0.0.1", 8000, "https://games.club.example")
    assert behind_a_proxy[0].startswith("Astrolabio is at https://games.club.example/ ")
