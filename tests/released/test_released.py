"""What a release stored must open in every later one. The numbered folders here are never changed."""

import gzip
import json
from pathlib import Path

import pytest

from astrolabio.engine.registry import load_game
from astrolabio.engine.verify import Verdict, verify_json
from benchmarks.server import Client, Server

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("*/*.json.gz")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_a_released_record_verifies_unless_the_rules_version_was_raised(file):
    data = gzip.decompress(file.read_bytes())
    record = json.loads(data)
    same_rules = record["rules"] == load_game(record["game"]).rules_version
    assert verify_json(data).verdict is (Verdict.OK if same_rules else Verdict.OTHER_RULES)


@pytest.mark.parametrize(
    "folder", [file.parent for file in sorted(HERE.glob("*/site.gz"))], ids=lambda f: f.name
)
def test_a_released_site_opens_and_each_of_its_games_plays_on(folder, tmp_path):
    (tmp_path / "backup").write_bytes(gzip.decompress((folder / "site.gz").read_bytes()))
    known = json.loads((folder / "site.json").read_text())
    server = Server(tmp_path / "data")
    assert server.command("restore", tmp_path / "backup").returncode == 0
    with server:
        members = [Client(server, token) for token in known["tokens"]]
        for table in known["tables"].values():
            path = f"/tables/{table}"
            mover = next(member for member in members if member.get(path)["my_turn"])
            first_phase = next(
                e["phase"] for e in mover.get(f"{path}/events")["events"] if e["phase"] != "setup"
            )
            for query in ("", f"?replay={first_phase}"):
                assert mover.fetch("GET", f"{path}/{query}")[0] == 200
            mover.post(f"{path}/moves", {"move": mover.get(f"{path}/hint")["move"], "key": "a later release"})
