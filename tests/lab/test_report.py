import re
from collections import Counter

import pytest

from astrolabio.engine.study import Study
from astrolabio.lab.job import Job, Variant
from astrolabio.lab.report import html, sections
from astrolabio.lab.report.page import histogram
from astrolabio.lab.simulation import Run
from astrolabio.lab.tally import Tally
from tests.lab.helpers import simulate


def played(game, players, matches, **more):
    run = Run(Job(game=game, players=players, matches=matches, bots=("heuristic",), seed=1, **more))
    run.play()
    return run


def rows(found, heading):
    return {row.name: row for section in found if section.heading == heading for row in section.rows}


@pytest.mark.parametrize(
    ("game", "headings"),
    [
        ("imperios", ["Race", "Length, in turns", "Actions", "Fields of research"]),
        ("imperium", ["Leader", "Length, in rounds", "Spaces", "Cards bought", "Intrigues played"]),
        ("retribution", ["Side", "Role (Crew)", "Role (Xeno)", "Length, in days", "Moves"]),
        ("spacefactions", ["Motherships", "Place in the turn order", "Length, in rounds", "Cards given"]),
    ],
)
def test_each_games_report_has_its_own_charts_and_needs_no_other_file(tmp_path, game, headings):
    file = tmp_path / "new" / "report.html"
    assert simulate(game, "--matches", 2, "--report", file).exit_code == 0
    page = file.read_text(encoding="utf-8")
    assert set(re.findall("<h3>(.*)</h3>", page)) >= {"Seat", "Ending", *headings}
    assert "<circle" in page
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)


def test_a_side_wins_whole_and_counts_once_a_match():
    run = played("retribution", 10, 12)
    endings, sides = run.summary().endings, rows(sections.win_rates(run.findings), "Side")
    crew_wins = endings.get("elimination", 0) + endings.get("arrival", 0)
    assert 0 < crew_wins < 12
    assert (sides["Crew"].cells[0].estimate.value, sides["Crew"].cells[0].matches) == (crew_wins / 12, 12)


def test_equal_options_on_the_same_seeds_differ_by_exactly_nothing(vaults):
    run = played("vaults", 3, 30, versus=Variant({"stand_ins": True}))
    assert [row.change for row in rows(sections.win_rates(run.findings), "Seat").values()] == [(0, 0, 0)] * 3
    assert 'class="changed"' not in html(run)


def test_a_real_change_is_marked(vaults):
    run = played("vaults", 3, 30, versus=Variant({"rounds": 1}))
    length = sections.mean_length(run.findings)
    assert length.change.value == pytest.approx(2 - length.cells[0].estimate.value)
    assert length.changed
    assert 'class="changed"' in html(run)


def test_names_from_a_pack_stay_text(vaults, monkeypatch):
    monkeypatch.setattr(Study, "traits", lambda *_: {"<i>Clan": "<b>[bold]Ana"})
    page = html(played("vaults", 3, 2))
    assert ("&lt;b&gt;[bold]Ana" in page, "&lt;i&gt;Clan" in page) == (True, True)
    assert "<b>[bold]Ana" in simulate("vaults", "--matches", 2).stdout


def test_a_wide_spread_of_lengths_is_drawn_in_spans():
    tally = Tally(endings=Counter(time=4), lengths=Counter({1: 1, 2: 2, 48: 1}))
    columns = histogram([tally])
    assert (len(columns), columns[0], columns[-1]) == (24, ("1–2", [0.75]), ("47–48", [0.25]))
