import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.site import Site

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
PATIENCE_MS = 30_000


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser_path():
    path = os.environ.get("ASTROLABIO_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        missing = "no browser: install Chromium, or set ASTROLABIO_BROWSER to its path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    return path


# Per module: while Playwright runs, its event loop makes Django refuse the database to other tests.
@pytest.fixture(scope="module")
def browser(browser_path):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser_path)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site(browser_path, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def visitor(browser, site, request):
    """`visitor()` is one more person with a browser of their own, which accepts every confirmation.

    A script error, a blocked resource or a fault on the server fails the test. A test reads the page faster
    than any person, so its taps count at once unless it asks for a `reaction` time.
    """
    contexts, faults = [], []
    site.test_name.write_text(request.node.name)
    logged_before = len(site.log.read_text())

    def arrive(language="es", width=1280, height=800, reaction="0ms", **options):
        context = browser.new_context(
            base_url=site.url, locale=language, viewport={"width": width, "height": height}, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        if reaction:
            style = f"document.documentElement.style.setProperty('--reaction', '{reaction}')"
            context.add_init_script(f"addEventListener('DOMContentLoaded', () => {style})")
        contexts.append(context)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield arrive
    for context in contexts:
        context.close()
    assert not faults
    logged = site.log.read_text()[logged_before:]
    assert "Traceback" not in logged, logged
