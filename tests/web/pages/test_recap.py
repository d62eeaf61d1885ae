import re

import pytest

from astrolabio.engine import Cause, Onlooker, Text
from astrolabio.engine.registry import installed_games
from astrolabio.tables.console import ending, phases
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.play import rounds
from astrolabio.tables.play.hints import Hint
from astrolabio.widgets.recap import recap_of
from tests.tables.helpers import fresh, guess, guests, run_bots, vault_table, visit
from tests.toy.game import RoundClosed
from tests.web.helpers import client_of, text_of


def among_bots(game):
    (master,) = guests("Mar")
    return master, open_table(master, game.id, game.min_players, bots=game.min_players, role=Role.MASTER)


@pytest.mark.parametrize("game", [g for g in installed_games() if g.recap], ids=lambda game: game.id)
def test_a_games_recap_is_secret_until_the_end_and_then_charts_its_final_scores(site_db, game):
    master, table = among_bots(game)
    page = f"/tables/{table.pk}/recap/"
    assert client_of(master).get(page).status_code == 403
    run_bots(table, 150)
    if fresh(table).playing:
        ending.end_game(table.pk, master)
    over = visit(table, master).looking(Onlooker.MASTER)
    finals = recap_of(over.game).scores(over.view, over.game.voice("es", over.view))
    answer = client_of(master).get(page)
    assert re.findall(r"<td>(\d+)</td></tr>", answer.text) == [str(score.value) for score in finals]
    numbers = [int(number) for number in re.findall(r'<th scope="col">(\d+)</th>', answer.text)]
    assert numbers == list(range(len(numbers)))
    assert "Momentos decisivos" in text_of(answer)
    assert page in client_of(master).get(f"/tables/{table.pk}/").text


def played_for(table, players, count):
    for _ in range(count):
        for seat, person in enumerate(players):
            guess(table, person, 1 - seat)


def test_a_long_game_is_read_every_few_rounds_and_a_rewound_round_counts_once(trio, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_ROUNDS", 3)
    master, *players = trio
    table = vault_table(players, master, role=Role.MASTER)
    played_for(table, players, 3)
    phases.rewind(table.pk, master, "round-2", keep_dice=False)
    played_for(table, players, 5)
    closed = rounds.closed_rounds(visit(table, master), ())
    assert [(one.number, one.view.round) for one in closed] == [(0, 1), (2, 3), (4, 5), (6, 7)]
    told = rounds.events_between(visit(table, master), closed[1], closed[2])
    assert [one.phase for one in told if isinstance(one.event, RoundClosed)] == ["round-3", "round-4"]


def test_a_hint_says_why_in_the_readers_language(vaults, monkeypatch):
    voice = vaults.voice("es", names=["Ana", "Bea"])
    monkeypatch.setitem(voice.phrases, "hint.weak", Text(es="{rival:seat} flojea."))
    assert Hint(None, Cause("weak", rival=1)).why(voice) == "Bea flojea."
    assert Hint(None, None).why(voice) == ""
