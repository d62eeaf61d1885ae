import json
import time
from contextlib import ExitStack

from benchmarks.server import Server


def test_a_site_with_people_saves_itself_once_however_many_processes_serve_it(tmp_path, database):
    servers = [Server(tmp_path, DATABASE_URL=database) for _ in range(2 if database else 1)]
    servers[0].add_user("Ana")
    with ExitStack() as running:
        for server in servers:
            running.enter_context(server)
        for _ in range(60):
            time.sleep(3)
            if list(tmp_path.glob("backups/*.backup")):
                break
        told = json.loads(servers[0].command("status", "--json").stdout)
    assert [str(file) for file in tmp_path.glob("backups/*")] == [told["last_backup"]["file"]]
