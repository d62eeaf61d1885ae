import json

import pytest
from typer.testing import CliRunner

from astrolabio.cli import build_app
from tests.forum.threads.pages import THEMES

THREAD = [
    ("Zoe", "Amanece."),
    ("ana", "<blockquote>Voto: Ana</blockquote>Voto a Íñigo"),
    ("Íñigo", "Voto: Anna", True),
    ("[LX]Rui", "Voto: Íñigo"),
]


@pytest.fixture
def votes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "players.txt").write_text("Ana\r\nÍñigo\r\n[LX]Rui\r\n", encoding="cp1252")
    (tmp_path / "1.html").write_text(THEMES["XenForo 2"].page(THREAD), encoding="utf-8")
    (tmp_path / "empty.txt").write_text("")

    def run(*arguments):
        line = ["votes", "--players", "players.txt", "--language", "en", *arguments]
        return CliRunner().invoke(build_app("votes"), line, catch_exceptions=False)

    return run


def test_json_has_every_post_the_votes_that_stand_and_the_doubts(votes):
    result = votes("1.html", "1.html", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "posts": [
            {"author": "Zoe", "text": "Amanece."},
            {"author": "ana", "text": "Voto a Íñigo"},
            {"author": "Íñigo", "text": "Voto: Anna"},
            {"author": "[LX]Rui", "text": "Voto: Íñigo"},
        ],
        "votes": {"Ana": "Íñigo", "[LX]Rui": "Íñigo"},
        "doubts": [{"author": "Íñigo", "line": "Voto: Anna"}],
    }


def test_the_count_lists_each_target_and_then_those_who_have_not_voted(votes):
    result = votes("1.html", "--format", "bbcode")
    assert "[*][b]Íñigo (2):[/b] Ana, ［LX］Rui\n[/list]\n\n[b]Not voting (1):[/b] Íñigo" in result.stdout
    assert result.stderr.splitlines() == [
        "Edited posts: Íñigo (#12).",
        "Íñigo (#12): “Voto: Anna” gives no exact name. The nearest: Ana.",
    ]


def test_only_the_days_posts_count(votes):
    assert json.loads(votes("1.html", "--json", "--last", "3").stdout)["votes"] == {"Ana": "Íñigo"}
    assert json.loads(votes("1.html", "--json", "--first", "3").stdout)["votes"] == {"[LX]Rui": "Íñigo"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1.html", "2.html"], "There is no file 2.html"),
        (["1.html", "players.txt"], "No post is recognised in players.txt"),
        (["1.html", "--players", "empty.txt"], "There is no name in empty.txt"),
        (["1.html", "--first", "5"], "between 1 and 4"),
        (["missing.html"] * 201, "At most 200 pages"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(votes, arguments, cause):
    result = votes(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
