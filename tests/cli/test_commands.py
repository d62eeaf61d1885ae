import json
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from astrolabio.cli import build_app


def run(*arguments):
    return CliRunner().invoke(build_app(), [str(argument) for argument in arguments])


def run_apart(*arguments):
    command = [sys.executable, "-m", "astrolabio", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_games_lists_the_four_with_their_sizes():
    listed = {
        game["id"]: (game["min_players"], game["max_players"])
        for game in json.loads(run("games", "--json").stdout)
    }
    assert listed == {
        "imperios": (2, 12),
        "imperium": (2, 4),
        "retribution": (8, 20),
        "spacefactions": (2, 8),
    }
    assert "Imperios Alienígenas" in run("games").stdout


def test_simulate_splits_shared_wins_and_rotates_its_bots(vaults):
    result = run(
        "simulate", "vaults", "--players", 3, "--matches", 30, "--bots", "random,heuristic", "--json"
    )
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["matches"], summary["finished"]) == (0, 30, 30)
    assert sum(summary["endings"].values()) == 30
    assert sum(summary["wins_by_seat"]) == pytest.approx(sum(summary["wins_by_bot"].values()))
    assert 0 < sum(summary["wins_by_seat"]) <= 30
    assert summary["decisions"] >= 3 * 30


def test_the_same_seed_gives_the_same_results_with_any_number_of_workers():
    def summary(workers, seed=5):
        arguments = ("simulate", "imperios", "--players", 2, "--matches", 4, "--bots", "random", "--json")
        return json.loads(run_apart(*arguments, "--seed", seed, "--workers", workers).stdout) | {"seconds": 0}

    assert summary(1) == summary(2) != summary(1, seed=6)


def test_saved_records_verify_and_altered_ones_fail(vaults, tmp_path):
    run("simulate", "vaults", "--matches", 3, "--save", tmp_path / "new" / "folder")
    files = sorted((tmp_path / "new" / "folder").iterdir())
    assert [run("verify", file).exit_code for file in files] == [0, 0, 0]
    files[0].write_text(json.dumps(json.loads(files[0].read_text()) | {"seed": 1}))
    result = run("verify", files[0])
    assert (result.exit_code, result.stdout.partition(":")[0]) == (1, "mismatch")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "chess"], "There is no game called “chess”"),
        (["simulate", "vaults", "--players", 1], "2 to 6 players, not 1"),
        (["simulate", "vaults", "--bots", "random,genius"], "no bot called “genius”"),
        (["simulate", "vaults", "--matches", 0], "matches"),
        (["simulate", "vaults", "--option", "rounds=" + "[" * 3_000], "nested too deeply"),
        (["simulate", "vaults", "--versus", "rounds=" + "[" * 400 + "]" * 400], "rounds"),
        (["simulate", "vaults", "--option", "rounds=" + "9" * 5_000], "rounds"),
        (["simulate", "vaults", "--option", "rounds=1e999"], "rounds"),
        (["simulate", "vaults", "--report", "x" * 5_000], "too long"),
        (["verify", "nowhere.json"], "cannot read nowhere.json"),
        (["verify", __file__], "is not a record"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(vaults, arguments, cause):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_serve_says_when_its_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_apart("serve", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert result.returncode == 2
    assert "--port" in result.stderr


def test_serve_refuses_a_wrong_pack_by_its_file(tmp_path):
    (tmp_path / "packs" / "imperium").mkdir(parents=True)
    (tmp_path / "packs" / "imperium" / "cards.toml").write_text("cards = [")
    result = run_apart("serve", "--port", 0, "--data", tmp_path)
    assert result.returncode == 2
    assert "cards.toml" in result.stderr


@pytest.mark.parametrize("output", [("--report", "notes.txt"), ("--save", "records")])
def test_simulate_replaces_no_file_unasked(vaults, tmp_path, output):
    line = ("simulate", "vaults", "--matches", 2, output[0], tmp_path / output[1])
    assert run(*line).exit_code == 0
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    again = run(*line, "--option", "rounds=1")
    assert (again.exit_code, "--force" in again.stderr) == (2, True)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before
    assert run(*line, "--option", "rounds=1", "--force").exit_code == 0
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} != before


def test_simulate_adds_other_matches_to_a_folder_of_records(vaults, tmp_path):
    for more in ((), ("--first", 2), ("--seed", 1)):
        assert run("simulate", "vaults", "--matches", 2, "--save", tmp_path, *more).exit_code == 0
    assert len(list(tmp_path.iterdir())) == 6
