import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg

from benchmarks.server import Client, Server
from tests.servers.streams import Stream

ADD_USERS = """
import pathlib, sys
from astrolabio.web.server import boot
boot.set_up_django(pathlib.Path(sys.argv[1]))
from astrolabio.tables.people import accounts, tokens
for number in range(20):
    print(tokens.issue(accounts.register(f"Crew {number}", None), ""))
"""


def eventually(ask):
    for _ in range(300):
        if answer := ask():
            return answer
        time.sleep(0.1)
    raise AssertionError("it never happened")


def test_two_servers_share_a_table_keep_every_order_and_resolve_its_phase_once(tmp_path, new_postgres):
    url = new_postgres()
    one, other = (Server(tmp_path / name, DATABASE_URL=url, ASTROLABIO_SECRET_KEY="shared") for name in "ab")
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(Server.start, (one, other)))
        try:
            line = [sys.executable, "-c", ADD_USERS, one.data]
            tokens = subprocess.check_output(line, env=one.environment, text=True).split()
            crew = [Client((one, other)[number % 2], token) for number, token in enumerate(tokens)]
            path = "/tables/" + crew[0].post("/tables", {"game": "retribution", "players": 20})["id"]
            assert sorted(pool.map(lambda client: client.post(f"{path}/join")["seat"], crew)) == list(
                range(20)
            )
            night = crew[0].get(path)["prompt"]

            def send_orders(client):
                sent = []
                while (seen := client.get(path))["prompt"] == night and seen["my_turn"]:
                    sent.append({"move": client.get(f"{path}/hint")["move"], "key": str(len(sent))})
                    client.post(f"{path}/moves", sent[-1] | {"prompt": night})
                return sent

            with Stream(other, path.rpartition("/")[2]) as stream:
                stream.pings()
                sent = list(pool.map(send_orders, crew))
                assert stream.pings() >= 1
            assert [client.get(f"{path}/moves")["moves"] for client in crew] == sent
            assert {client.get(path)["prompt"] for client in crew} == {"day-1"}
        finally:
            one.stop()
            other.stop()
    with psycopg.connect(url) as database:
        assert database.execute("SELECT phase FROM tables_snapshot ORDER BY step").fetchall() == [
            (night,),
            ("day-1",),
        ]


def test_of_two_servers_one_fires_each_deadline_and_plays_each_bot_move(tmp_path, new_postgres):
    url = new_postgres()
    with Server(tmp_path / "a", DATABASE_URL=url) as one, Server(tmp_path / "b", DATABASE_URL=url):
        ana = one.add_user("Ana")
        wanted = {"game": "imperios", "players": 4, "bots": 3, "turn_seconds": 5}
        path = "/tables/" + ana.post("/tables", wanted)["id"]
        first = ana.get(path)["prompt"]
        eventually(lambda: ana.get(path)["prompt"] != first)
    with psycopg.connect(url) as database:
        steps = database.execute(
            "SELECT seat, data FROM tables_storedstep WHERE phase = %s", [first]
        ).fetchall()
    assert len(steps) == len(set(steps))
    assert {seat for seat, _ in steps} == {None, 1, 2, 3}


def test_a_lost_database_gives_a_clear_error_and_the_site_comes_back_with_it(tmp_path, new_postgres):
    url, spare = new_postgres(), new_postgres()
    name = url.rpartition("/")[2]
    with Server(tmp_path, DATABASE_URL=url) as server, psycopg.connect(spare, autocommit=True) as admin:
        ana = server.add_user("Ana")
        table = ana.post("/tables", {"game": "imperium", "players": 2})["id"]
        message = {"text": "hola", "key": "once"}
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        status, answer = ana.call("POST", f"/tables/{table}/messages", message)
        assert (status, answer["code"]) == (503, "database")
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        with Stream(server, table) as stream:
            stream.pings()
            ana.post(f"/tables/{table}/messages", message)
            assert stream.pings() == 1


def test_a_site_moves_from_sqlite_to_postgres_and_plays_on(tmp_path, new_postgres):
    with Server(tmp_path / "small") as small:
        ana = small.add_user("Ana")
        path = "/tables/" + ana.post("/tables", {"game": "imperium", "players": 2, "role": "practice"})["id"]
        before = ana.get(path)
        assert small.command("backup", tmp_path / "move").returncode == 0
    large = Server(tmp_path / "large", DATABASE_URL=new_postgres())
    assert large.command("restore", tmp_path / "move").returncode == 0
    with large:
        ana = Client(large, ana.token)
        assert ana.get(path) == before
        ana.post(f"{path}/moves", {"move": before["choices"][0], "key": "next", "seat": before["seat"]})
        assert ana.get(path) != before
