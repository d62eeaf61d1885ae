"""The first admin's link, the list of users, the version, and all of it in Spanish."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import astrolabio
from astrolabio.cli import build_app
from astrolabio.conformance.wording import facts_stated
from astrolabio.tables.people import accounts
from astrolabio.tables.upkeep.speech import system_voice

SOURCE = Path(astrolabio.__file__).parent


def test_a_start_prints_the_same_link_until_there_is_an_admin(command, club):
    links = [
        re.findall(r"http://\S+(/account/first-admin/\S+)", command("serve", data=club).stdout) for _ in "12"
    ]
    assert (len(links[0]), links[0]) == (1, links[1])
    command("user", "admin", "Ana", data=club)
    assert "first-admin" not in command("serve", data=club).output
    command("user", "admin", "Ana", "--revoke", data=club)
    again = command("serve", data=club).stdout
    assert ("first-admin" in again, links[0][0] in again) == (True, False)


def test_users_are_listed_and_guests_only_if_asked_for(command, club):
    command("user", "add", "[LX]Rui", data=club)
    command("user", "ban", "[LX]Rui", data=club)
    accounts.name_guest("Sol")
    assert re.search(r"Ana .*\n \[LX\]Rui .* banned *\n$", command("user", "list", data=club).stdout)
    listed = json.loads(command("user", "list", "--guests", "--json", data=club).stdout)
    assert [(one["name"], one["guest"]) for one in listed] == [
        ("Ana", False),
        ("[LX]Rui", False),
        ("Sol", True),
    ]


def test_status_exits_with_2_where_there_is_no_site_and_makes_none(command, tmp_path):
    result = command("status", "--json", data=tmp_path / "typo")
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])


def test_version():
    assert re.fullmatch(
        r"astrolabio \d+\.\d+\.\d+\n", CliRunner().invoke(build_app("user"), ["--version"]).stdout
    )


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (["status"], "Carpeta de datos"),
        (["user", "reset", "Nadie"], "no hay ninguna cuenta"),
        (["user", "add", "ana"], "Ana"),
        (["restore", "falta"], "no existe el archivo falta"),
        (["backup"], "Falta el argumento"),
        (["backup", "."], "es una carpeta"),
        (["status", "--jsno"], "No existe la opción --jsno"),
        (["user", "lits"], "No existe el comando 'lits'"),
        (["status", "más"], "Sobran argumentos"),
    ],
)
def test_the_commands_answer_in_the_systems_language(command, club, monkeypatch, line, told):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    answer = command(*line, data=club).output
    assert told in answer
    assert not re.search(r"\b(the|is|for|such)\b", answer.replace(str(club), ""))


def test_help_is_in_the_systems_language():
    line, spanish = (
        [sys.executable, "-m", "astrolabio", "restore", "--help"],
        {"LC_ALL": "", "LANG": "es_AR.UTF-8"},
    )
    shown = subprocess.run(line, env=os.environ | spanish, capture_output=True, encoding="utf-8").stdout
    assert "Uso: " in shown
    assert not re.search(r"\b(the|Usage|Options|OPTIONS|Arguments|required|default|Show)\b", shown)


def test_every_phrase_of_the_terminal_exists_and_states_the_same_in_both_languages():
    phrases = system_voice().phrases
    speakers = [text for file in SOURCE.rglob("*.py") if "upkeep.speech" in (text := file.read_text("utf-8"))]
    named = {key for text in speakers for key in re.findall(r'(?<![.\w])say\(\s*"([\w.]+)"', text)}
    assert (len(named) > 70, named - phrases.keys()) == (True, set())
    assert [key for key, text in phrases.items() if facts_stated(text.es) != facts_stated(text.en)] == []
