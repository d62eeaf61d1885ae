import re

from astrolabio.engine.words import plain_voice
from astrolabio.widgets import Series, line_chart


def test_a_line_runs_from_the_baseline_to_the_top_and_has_a_table_of_its_figures():
    chart = line_chart(plain_voice(), "Score", [Series(0, "<Ana>", [0, 5, 10])])
    assert re.search(r'points="(.*?)"', chart)[1].split() == ["30.0,176.0", "189.0,94.0", "348.0,12.0"]
    assert '<th scope="row">&lt;Ana&gt;</th><td>0</td><td>5</td><td>10</td>' in chart


def test_a_chart_with_no_figures_yet_has_no_line():
    assert "polyline" not in line_chart(plain_voice(), "Score", [Series(0, "Ana", [])])
