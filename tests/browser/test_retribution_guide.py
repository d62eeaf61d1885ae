from playwright.sync_api import expect

from tests.browser.site import assert_accessible, learn, lesson, settle

# The keys that do each task, once the focus is on that control.
TASKS = {
    "room": ("#room-stores", ["Enter"]),
    "power": (".lesson-spot select", ["ArrowDown"]),
    "gene": (".lesson-spot select", ["ArrowDown"]),
    "claim": ("#claim-subject", ["ArrowDown", "Tab", "Tab", "Enter"]),
    "vote": (".candidates button:not([data-confirm])", ["Enter"]),
    "sleep": ("#ready", ["Enter"]),
    "dusk": ("#ready", ["Enter"]),
}
LAST = ("farewell", "dead")


def tab_to(page, selector):
    """Forwards or backwards, as the control lies."""
    way = """selector => {
        const [from, to] = [document.activeElement, document.querySelector(selector)];
        if (from === to) return null;
        return from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    }"""
    for _ in range(200):
        if (key := page.evaluate(way, selector)) is None:
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard never reaches {selector}")


def do_as_told(page, told):
    otherwise = ".lesson-spot" if told.startswith("open_") else "#lesson-read button"
    control, keys = TASKS.get(told, (otherwise, ["Enter"]))
    tab_to(page, control)
    for key in keys:
        page.keyboard.press(key)
    settle(page)


def test_a_newcomer_follows_the_guide_from_the_keyboard(visitor):
    page = visitor()
    learn(page, "retribution")
    page.locator("#open-rules").press("Enter")
    summary = page.locator(".rules-sheet > div")
    expect(summary).to_contain_text("El voto es la moneda")
    assert summary.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
    page.keyboard.press("Escape")

    followed = []
    while page.wait_for_selector("#lesson, #ending").get_attribute("id") == "lesson":
        if (told := lesson(page)) in LAST:
            break
        if told in ("card", "incident", "mission", "bridge"):
            assert_accessible(page)
        if told:
            do_as_told(page, told)
            followed.append(told)
            assert page.evaluate("document.activeElement !== document.body"), told
            assert followed.count(told) <= 4

    # Even the victim of Night 0 gets this far.
    basics = ["card", "room", "sleep", "thread", "claim", "vote", "dusk"]
    assert [told for told in dict.fromkeys(followed) if told in basics] == basics
