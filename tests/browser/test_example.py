"""The game in `examples/`, installed as a package of its own, gets everything with no change to the site."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.server import SOURCE
from tests.browser.site import ROOT, Site, assert_accessible, click, wait_for_turn

EXAMPLE = ROOT / "examples" / "salvage"


@pytest.fixture(scope="module")
def path_with_example(tmp_path_factory):
    target = tmp_path_factory.mktemp("installed")
    offline = ["--no-index", "--no-build-isolation", "--no-deps"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", target, EXAMPLE], check=True
    )
    return os.pathsep.join(map(str, (SOURCE, ROOT, target)))


@pytest.fixture(scope="module")
def site(browser_path, path_with_example, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), PYTHONPATH=path_with_example) as running:
        yield running


def test_its_own_tests_and_the_conformance_suite_pass(path_with_example):
    environment = {**os.environ, "PYTHONPATH": path_with_example, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-c", "pyproject.toml", "tests"]
    subprocess.run(command, cwd=EXAMPLE, env=environment, check=True)


def test_it_is_under_200_lines_with_its_words():
    files = [file for file in (EXAMPLE / "salvage").rglob("*.*") if file.suffix in (".py", ".toml")]
    assert 0 < sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 200


def test_the_guide_quotes_it_as_it_is():
    guide = (ROOT / "docs" / "writing-a-game.md").read_text(encoding="utf-8")
    sources = "".join(
        f.read_text(encoding="utf-8") for f in EXAMPLE.rglob("*.*") if f.suffix in (".py", ".toml", ".html")
    )
    quotes = re.findall(r"```(?:python|toml|jinja)\n(.*?)```", guide, re.DOTALL)
    assert len(quotes) > 4
    assert [quote for quote in quotes if re.sub(r"\s", "", quote) not in re.sub(r"\s", "", sources)] == []


def test_it_has_a_lobby_entry_a_playable_page_a_clock_bots_and_a_replay(visitor):
    page = visitor(width=360)
    page.goto("/lobby/")
    page.get_by_role("link", name="Salvage").click()
    page.fill("[name=nickname]", "Ana")
    page.fill("[name=bots]", "2")
    page.select_option("[name=bot]", "search")
    page.evaluate("document.querySelector('[name=clock]').add(new Option('5', '5', true, true))")
    page.click("main button.primary")
    expect(page.locator("#deadline")).to_be_visible()
    assert_accessible(page)
    expect(page.locator("#board")).to_contain_text("Ana envía la cuadrilla 1.")
    click(page, page.get_by_role("link", name="Regla: Botín"))
    expect(page.get_by_role("heading", name="Llevarse un pecio")).to_be_visible()
    page.keyboard.press("Escape")
    while wait_for_turn(page):
        click(page, page.get_by_role("button", name="Enviar la cuadrilla").last)
    expect(page.locator("#ending")).to_contain_text("Gana el mayor botín.")
    click(page, page.locator("#ending").get_by_role("link", name="Repasar la partida"))
    expect(page.locator("#status")).to_contain_text("Ronda 1")
    expect(page.get_by_role("row", name="Ana")).to_contain_text("1 · 2 · 3 · 4 · 5 · 6")
