"""What a release stored must open in every later one. The numbered folders here are never changed."""

import gzip
import json
from pathlib import Path

import pytest

from benchmarks.server import Client, Server
from tests.released.releases import assert_verifies, each

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("*/*.json.gz")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_a_released_record_verifies(file):
    name = f"{file.parent.name}/{file.name.removesuffix('.json.gz')}"
    assert_verifies(name, json.loads(gzip.decompress(file.read_bytes())))


@each("name", lambda release: release.records)
def test_a_record_of_a_full_fixture_verifies(release, name):
    assert_verifies(f"{release.name}/{name}", release.records[name])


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
