import re
from pathlib import Path

import pytest

from astrolabio.engine.registry import game_ids

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


@pytest.mark.parametrize("page", ["README.md", "README.es.md", "docs/python.md"])
def test_the_python_example_plays_a_game_to_its_end(page):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["match"].outcome is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    targets += re.findall(r"^\[.*?\]: (?!https?:)([^#\s]+)", prose, flags=re.MULTILINE)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("game", game_ids())
def test_every_test_that_a_rules_map_names_exists(game):
    named = set(
        re.findall(r"`(test_\w+)`", (ROOT / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8"))
    )
    tests = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    assert len(named) > 30
    assert named - set(re.findall(r"def (test_\w+)", tests)) == set()
