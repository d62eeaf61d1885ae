"""Rows and switches, in a form that the site's own scripts and styles work on."""

from astrolabio.engine import Text
from astrolabio.engine.codec import plain, strictly_typed
from astrolabio.widgets import Picks, read_fields
from tests.browser.site import assert_accessible
from tests.web.pages.test_struct_form import Card, Either, Flags, Gain, html_of


def test_rows_come_and_go_and_nothing_that_was_typed_is_lost(visitor):
    card = Card(Text("Faro"), Either("a", (Gain(2), Gain(3))))
    page = visitor(width=360)
    page.goto("/")
    form = f'<form class="page medium stack">{html_of(Card, plain(card))}</form>'
    page.evaluate("html => document.querySelector('main').innerHTML = html", form)

    def sent():
        pairs = page.evaluate("[...new FormData(document.querySelector('main form'))]")
        return strictly_typed(read_fields(Card, Picks(map(tuple, pairs)), "it"), Card)

    assert sent() == card
    page.fill("[name='it.name.en']", "Beacon")
    page.fill("[name='it.effect.effects.1.amount']", "7")
    rows = page.locator("[data-rows='it.effect.effects']")
    rows.get_by_role("button", name="Quitar").first.dblclick()
    rows.get_by_role("button", name="Añadir").click()
    rows.locator("select").last.select_option("either")
    rows.locator("[data-rows]").get_by_role("button", name="Añadir").click()
    page.select_option("[name='it.flags.']", "")
    page.select_option("[name='it.spare.type']", "gain")
    page.locator("[data-rows='it.many']").get_by_role("checkbox").uncheck()
    added = Either("", (Gain(),))
    assert sent() == Card(
        Text("Faro", "Beacon"), Either("a", (Gain(7), added)), Gain(), None, (Flags(False),)
    )
    assert_accessible(page)

    page.select_option("[name='it.effect.type']", "gain")
    assert sent().effect == Gain()
    page.select_option("[name='it.effect.type']", "either")
    rows.get_by_role("button", name="Recuperar").click()
    assert sent().effect == Either("a", (Gain(2), Gain(7), added))
