import json
import pickle
import signal
from collections import Counter
from concurrent.futures import Future
from subprocess import PIPE

import pytest

from astrolabio import Match
from astrolabio.engine.records.verify import verify_json
from astrolabio.lab import playing, simulation
from astrolabio.lab.crews import Crew
from astrolabio.lab.simulation import Job, Run, play_out
from tests.lab.helpers import simulate, start, summary, wait_until
from tests.toy.game import Vaults

pytestmark = pytest.mark.usefixtures("vaults")


def played(**changes):
    run = Run(
        Job(**{"game": "vaults", "players": 3, "matches": 40, "bots": ("random",), "seed": 3} | changes)
    )
    run.play()
    return run


def test_the_sums_are_those_of_the_matches_played_one_by_one():
    wins, endings, lengths, decisions = [0, 0, 0], Counter(), Counter(), 0
    for number in range(40):
        match = Match.new("vaults", 3, f"3/{number}")
        decisions += play_out(match, ["random"] * 3)
        endings[match.outcome.reason] += 1
        lengths[match.prompt.number] += 1
        for seat in match.outcome.winners:
            wins[seat] += 1 / len(match.outcome.winners)
    run = played()
    result, tally = run.summary(), run.findings.tallies[0]
    assert (result.wins_by_seat, result.endings, result.decisions) == (
        pytest.approx(wins),
        endings,
        decisions,
    )
    assert (tally.lengths, tally.times_used["Moves", "Guess"]) == (lengths, decisions)


def test_a_run_can_be_continued_from_any_match():
    assert played(matches=15).findings + played(first=15, matches=25).findings == played().findings


def test_what_is_kept_does_not_grow_with_the_matches():
    few, many = (len(pickle.dumps(played(matches=matches).findings)) for matches in (100, 1000))
    assert many < 1.1 * few


def test_only_a_few_batches_are_out_at_once():
    asked = []

    def submit(brief, numbers):
        asked.append(numbers)
        future = Future()
        future.set_result(playing.play_batch(brief, numbers))
        return future

    batches = simulation._batches(Crew(submit, lambda: 4), played(matches=1).brief, range(10**9))
    for taken in range(10):
        next(batches)
        assert len(asked) == taken + 4


def test_options_change_the_game_and_go_on_top_of_a_preset():
    assert summary("vaults", "--matches", 10, "--option", "rounds=1")["decisions"] == 3 * 10
    assert summary("vaults", "--matches", 10, "--preset", "short")["decisions"] == 2 * 10
    assert summary("vaults", "--matches", 10, "--preset", "short", "--option", "rounds=9")["decisions"] > 20


@pytest.mark.parametrize(
    ("game", "setting", "options"),
    [
        ("imperium", "random_leaders=True", {"random_leaders": True}),
        ("spacefactions", "last_round=none", {"last_round": None}),
        ("retribution", "roles=[medic, soldier]", {"roles": ["medic", "soldier"]}),
    ],
)
def test_options_are_written_as_people_would(tmp_path, game, setting, options):
    simulate(game, "--matches", 1, "--bots", "random", "--option", setting, "--save", tmp_path)
    assert json.loads(next(tmp_path.iterdir()).read_text())["options"].items() >= options.items()


def test_a_comparison_plays_the_same_seeds_under_both_options():
    both = summary("vaults", "--matches", 20, "--versus", "rounds=1")
    alone = [summary("vaults", "--matches", 20, *more) for more in ([], ["--option", "rounds=1"])]
    for compared, expected in zip((both, both["versus"]), alone, strict=True):
        assert compared | {"seconds": 0, "versus": None} == expected | {"seconds": 0}
    assert both["decisions"] > both["versus"]["decisions"]


def test_a_pack_can_be_compared_with_the_games_own_content(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "cards.toml").write_text('remove = ["obelisk"]')
    simulate("imperium", "--matches", 1, "--versus-pack", tmp_path / "pack", "--save", tmp_path)
    own, packed = (
        json.loads((tmp_path / f"imperium-0-00000{end}.json").read_text()) for end in ("", "-versus")
    )
    assert {card["id"] for card in own["content"]["cards"]} - {
        card["id"] for card in packed["content"]["cards"]
    } == {"obelisk"}


@pytest.fixture
def brittle(monkeypatch):
    """The rules fail when a third round closes."""
    close_round = Vaults.close_round

    def failing(game, state, dice, log):
        if state.round == 3:
            raise ZeroDivisionError("the vault jams")
        close_round(game, state, dice, log)

    monkeypatch.setattr(Vaults, "close_round", failing)


def test_a_crash_is_saved_with_its_seed_and_fails_the_run_but_does_not_stop_it(
    brittle, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    result = simulate("vaults", "--matches", 20, "--seed", 4, "--json")
    counts, notes = json.loads(result.stdout), sorted((tmp_path / "astrolabio-crashes").glob("*.txt"))
    assert (result.exit_code, counts["matches"]) == (1, 20)
    assert 0 < counts["crashed"] == len(notes) == 20 - counts["finished"] < 20
    number, note = int(notes[0].stem.rpartition("-")[2]), notes[0].read_text()
    assert all(part in note for part in (f"'4/{number}'", "the vault jams", "played Guess("))
    assert verify_json(notes[0].with_suffix(".json").read_bytes()).verdict == "ok"
    assert "astrolabio-crashes" in result.stderr
    assert summary("vaults", "--seed", 4, "--first", number, "--matches", 1)["crashed"] == 1


def test_a_match_that_never_ends_is_saved_and_fails_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "DECISION_LIMIT", 2)
    result = simulate("vaults", "--matches", 1, "--crashes", tmp_path, "--report", tmp_path / "report.html")
    assert result.exit_code == 1
    assert "had not ended after 2 decisions" in (tmp_path / "vaults-0-00000.txt").read_text()
    assert "never ended" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_gives_the_results_so_far(tmp_path, workers):
    arguments = (
        "--matches",
        10**8,
        "--workers",
        workers,
        "--save",
        tmp_path,
        "--report",
        tmp_path / "r.html",
    )
    with start("astrolabio", "simulate", "vaults", *arguments, "--json", stdout=PIPE, stderr=PIPE) as process:
        try:
            wait_until(lambda: len(list(tmp_path.glob("*.json"))) > 100)
            process.send_signal(signal.SIGINT)
            output, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    partial = json.loads(output)
    assert (process.returncode, partial["interrupted"]) == (130, True)
    assert 50 <= partial["matches"] == partial["finished"] == sum(partial["endings"].values())
    assert errors == f"Interrupted after {partial['matches']} of 100000000 matches.\n"
    assert "Partial results" in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--option", "round=3"], "rounds, stand_ins"),
        (["--option", "rounds"], "NAME=VALUE"),
        (["--option", "rounds=many"], "rounds"),
        (["--versus", "rounds=51"], "<= 50"),
        (["--workers", 2, "--cluster", "127.0.0.1:1"], "give only one"),
        (["--cluster", "pigeon://127.0.0.1:1"], "not a scheduler's address"),
        (["--cluster", ""], "not a scheduler's address"),
        (["--report", f"{__file__}/report.html"], "test_simulation.py"),
    ],
)
def test_bad_input_is_refused_before_any_match_is_played(arguments, cause):
    result = simulate("vaults", *arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
