"""The commands, through files alone."""

import json
import random
import subprocess
import sys

import pytest

from astrolabio import Match
from astrolabio.engine import SuppliedRoll
from astrolabio.forum.files import MOST_BYTES
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.moves import Order, Rolled
from astrolabio.games.imperios.referee.wording import voice_for
from astrolabio.games.imperios.rules.actions.resolution import ACTION, subjects
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.phrasing import Phraser
from tests.games.imperios.referee.helpers import GAME, POSITION_TEXT, position, run
from tests.games.imperios.text.test_transcript import AS_SENT, CLEAN


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "now.toml").write_text(POSITION_TEXT, encoding="utf-8")
    (tmp_path / "orders.txt").write_text(CLEAN, encoding="utf-8")
    return tmp_path


def referee(*options):
    return run("referee", "now.toml", "orders.txt", *options)


def files_in(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.rglob("*") if path.is_file()}


def test_json_is_alone_on_standard_output_and_chatter_is_listed_beside_it(folder):
    clean = referee("--json", "--seed", 1)
    (folder / "orders.txt").write_text(AS_SENT[0], encoding="utf-8")
    result = referee("--json", "--seed", 1)
    assert json.loads(result.stdout)["empires"]["Kra'an"]["money"] == 22
    assert result.stdout == clean.stdout
    assert "línea 4, «Aquí va mi turno, que no llego.»" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_files_saved_on_windows_give_the_same_turn(folder, encoding):
    clean = referee("--json", "--seed", 1)
    for name, text in (("now.toml", POSITION_TEXT), ("orders.txt", CLEAN.replace("-1", "–1"))):
        (folder / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert referee("--json", "--seed", 1).stdout == clean.stdout


def test_without_a_seed_it_says_which_one_repeats_the_turn(folder):
    (folder / "orders.txt").write_text("Kra'an\nComercio en Cuna x4", encoding="utf-8")
    first = referee("--json")
    assert referee("--json", "--seed", first.stderr.split()[-1]).stdout == first.stdout


def test_illegal_orders_resolve_nothing_and_are_told_in_their_own_language(folder):
    (folder / "orders.txt").write_text("Empire: Kra'an\nTrade on Bastión\nDefend Cunna", encoding="utf-8")
    result = referee("--json", "--next", "next.toml", "--reports", "reports")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2, Kra'an, “Trade on Bastión”: Bastión is not yours." in result.stderr
    assert "line 3" in result.stderr
    assert "Bastión no es tuyo" in referee("--language", "es").stderr
    assert files_in(folder).keys() == {"now.toml", "orders.txt"}


def test_check_shows_the_clean_form_and_writes_nothing(folder):
    (folder / "orders.txt").write_text(AS_SENT[0], encoding="utf-8")
    result = referee("--check", "--next", "next.toml")
    assert "- Invadir Zeta-9 desde Cuna con 2 de población (dados: −1)" in result.stdout
    assert json.loads(referee("--check", "--json").stdout)["understood"]["Ñandúes"] == ["Defensas en Zeta-9"]
    assert not (folder / "next.toml").exists()


@pytest.mark.parametrize("name", ["now.toml", "orders.txt"])
def test_a_file_over_a_megabyte_is_refused(folder, name):
    with (folder / name).open("a") as file:
        file.write("\n" * MOST_BYTES)
    result = referee("--language", "en")
    assert (result.exit_code, result.stderr) == (
        2,
        f"Error: {name} is over 1 MB. Check that it is the file that you meant.\n",
    )


@pytest.mark.parametrize("target", ["now.toml", "./orders.txt", "reports", "."])
def test_an_input_is_not_overwritten_even_with_force(folder, target):
    before = files_in(folder)
    assert referee("--next", target, "--reports", "reports", "--force").exit_code == 2
    assert files_in(folder) == before


def test_other_work_is_replaced_only_with_force(folder):
    (folder / "next.toml").write_text("turn = 6 # with the máster's corrections", encoding="utf-8")
    before = files_in(folder)
    result = referee("--next", "next.toml", "--reports", "reports")
    assert (result.exit_code, files_in(folder)) == (2, before)
    assert "--force" in result.stderr
    assert referee("--next", "next.toml", "--force").exit_code == 0
    assert position(files_in(folder)["next.toml"]).state.turn == 6


def test_each_report_holds_its_own_empires_secrets_and_the_news_holds_none(folder):
    hidden = POSITION_TEXT.replace("money = 9", "money = 9\nknows = []").replace("money = 20", "money = 7770")
    (folder / "now.toml").write_text(hidden, encoding="utf-8")
    referee("--reports", "reports", "--format", "bbcode", "--seed", 1)
    papers = files_in(folder / "reports")
    news = papers.pop("turno-05-noticias.txt")
    attacker, bystander, victim = (
        papers.pop(f"turno-05-informe-{name}.txt") for name in ("Kra-an", "Los-Sin-Nombre", "Ñandúes")
    )
    assert not papers
    assert "[code]" in news
    assert "Invadir Zeta-9 desde Cuna" in attacker
    assert "Rechazas en Zeta-9 una invasión de Kra'an" in victim
    # 7770 + 5 − 3, and then 3 + 2 + 2 of income.
    assert "7779$" in attacker
    for secret in ("7779", "Lanzas de luz"):
        assert secret not in news + bystander + victim
    for secret in ("Cuna", "Zeta-9", "nvasión"):
        assert secret not in news + bystander


def test_a_galaxy_takes_names_races_and_factions(folder):
    result = run(
        "galaxy",
        "new.toml",
        "Vorlak=horda",
        "Los Otros=Flota +1, Ciencia +1",
        "--players",
        4,
        "--factions",
        2,
    )
    assert result.exit_code == 0
    state = position(files_in(folder)["new.toml"]).state
    assert (state.turn, state.turn_limit, [empire.faction for empire in state.empires]) == (
        1,
        20,
        [0, 0, 1, 1],
    )
    assert [(e.name, e.attributes["flota"], e.attributes["combate"]) for e in state.empires[:2]] == [
        ("Vorlak", 1, 2),
        ("Los Otros", 1, 0),
    ]
    assert len({empire.name for empire in state.empires}) == 4


@pytest.mark.parametrize(
    ("empires", "told"),
    [
        (["Solo"], "2 to 12"),
        (["A", "a"], "is taken"),
        (["A=Hord", "B"], "Horda"),
        (["A=Flota +3", "B"], "add up to 2"),
    ],
)
def test_a_galaxy_that_cannot_be_is_refused(folder, empires, told):
    result = run("galaxy", "new.toml", *empires, "--language", "en")
    assert (result.exit_code, (folder / "new.toml").exists()) == (2, False)
    assert told in result.stderr


@pytest.mark.parametrize(
    ("modifier", "difficulty", "throws"),
    [(0, 0, 50), (1, 2, 31), ("-1", 0, 31), ("−2", "-3", 66), (0, 9, 1), (9, 0, 80)],
)
def test_odds_count_the_81_throws_with_the_critical_and_the_fumble(modifier, difficulty, throws):
    odds = json.loads(run("odds", modifier, difficulty, "--json").stdout)
    exact = [odds[name]["exact"] for name in ("success", "failure", "critical", "fumble")]
    assert exact == [f"{throws}/81", f"{81 - throws}/81", "1/81", "1/81"]


def test_odds_follow_the_language_of_the_system():
    assert "50/81 61,73 %" in " ".join(run("odds", 0, 0, LC_ALL="es_ES.UTF-8").stdout.split())
    assert "Success" in run("odds", 0, 0, LC_ALL="C").stdout
    assert run("odds", "x", 0).exit_code == 2


def test_other_commands_do_not_load_the_referee():
    script = "import sys; from astrolabio.cli import build_app; build_app(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert [name for name in loaded if ".imperios.referee." in name] == [
        "astrolabio.games.imperios.referee.commands"
    ]


def turn_by_bots(state, luck):
    """Each empire's moves for one turn, with the faces of those that its player rolls."""
    scratch, played = Match.new(GAME, len(state.empires), luck.random(), position=state), {}
    for seat in state.living():
        played[seat] = []
        offers = [
            move for move in scratch.choices(seat) if isinstance(move, moves.OfferAlliance | moves.OfferTrade)
        ]
        answered = any(offer.receiver == seat for offer in scratch.state.offers)
        opening = [luck.choice(offers)] if offers and not answered and luck.random() < 0.5 else []
        while not isinstance(move := opening.pop() if opening else scratch.hint(seat), moves.Ready):
            scratch.play(seat, move)
            for each in move.orders if isinstance(move, moves.SetOrders) else [move]:
                own_roll = isinstance(each, Rolled) and luck.random() < 0.5
                played[seat].append((each, tuple(luck.choices((-1, 0, 1), k=4)) if own_roll else None))
            if isinstance(move, moves.ChooseRace | moves.DesignRace):
                break
    return played


def as_messages(state, played):
    lines = []
    for seat, statements in played.items():
        voice = voice_for(GAME, ("es", "en")[seat % 2], state, seat)
        phraser = Phraser(Gazetteer(state, GAME.content), seat, voice)
        lines += [f"Imperio: {state.empires[seat].name}", "Hola, máster:"]
        for number, (move, faces) in enumerate(statements, 1):
            dice = f" (dados: {' '.join('-0+'[face + 1] for face in faces)})" if faces else ""
            lines.append(f"{number}. {phraser.phrase(move)}{dice}")
    return "\n".join(lines)


def as_supplied_rolls(turn, played):
    for seat, statements in played.items():
        given = [(move, faces) for move, faces in statements if isinstance(move, Order)]
        for subject, (_, faces) in zip(subjects([order for order, _ in given]), given, strict=True):
            if faces:
                yield SuppliedRoll(
                    phase=f"orders-{turn}", purpose=ACTION, seat=seat, subject=subject, values=faces
                )


def test_ten_turns_of_four_empires_through_files_give_the_same_states_as_a_match(folder):
    seed, luck = 2024, random.Random(7)
    assert run("galaxy", "0.toml", "--players", 4, "--design", "--balanced", "--seed", seed).exit_code == 0
    states, turns = [position(files_in(folder)["0.toml"]).state], []
    for turn in range(11):
        turns.append(turn_by_bots(states[-1], luck))
        (folder / f"{turn}.txt").write_text(as_messages(states[-1], turns[-1]), encoding="utf-8")
        result = run(
            "referee",
            f"{turn}.toml",
            f"{turn}.txt",
            "--seed",
            seed,
            "--next",
            f"{turn + 1}.toml",
            "--reports",
            "out",
        )
        assert result.exit_code == 0, result.stderr
        states.append(position((folder / f"{turn + 1}.toml").read_text(encoding="utf-8")).state)

    dice = [roll for turn, played in enumerate(turns) for roll in as_supplied_rolls(turn, played)]
    match = Match.new("imperios", 4, seed, dice=dice)
    assert match.state == states[0]
    for turn, played in enumerate(turns):
        for seat, statements in played.items():
            for move, _ in statements:
                match.play(seat, move)
        for seat in played if turn else ():
            match.play(seat, moves.Ready())
        assert match.state == states[turn + 1]

    kinds = {
        type(move).__name__ for played in turns for statements in played.values() for move, _ in statements
    }
    assert {"Colonize", "Research", "Explore", "Invade", "Accept"} <= kinds
    assert (states[-1].turn, len(dice) > 20, len(files_in(folder / "out"))) == (11, True, 11 * 5)
