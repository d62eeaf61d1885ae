import re

from astrolabio.tables.models import Measure, Report
from astrolabio.tables.people import accounts
from tests.tables.club.helpers import rated_table
from tests.tables.helpers import say
from tests.web.helpers import client_of, text_of


def test_a_private_post_is_reported_and_dealt_with_by_a_moderator_who_is_not_playing(club):
    ana, bea, cruz, dani, eva, _, admin = club
    accounts.set_admin(admin, True)
    for by, person in ((admin, bea), (admin, eva), (eva, dani), (dani, dani)):
        client_of(by).post(f"/people/{person.pk}/moderate/", {"kind": "appoint"})
    table = rated_table([ana, bea, cruz], title="Mesa secreta", private=True)
    say(table, ana, "el plan", "side:0")
    say(table, cruz, "<i>un insulto", "side:0")

    (link,) = re.findall(
        r'href="([^"]*/report/[^"]*)"', client_of(ana).get(f"/tables/{table.pk}/?channel=side:0").text
    )
    assert client_of(bea).post(link).status_code == 404
    assert "el plan" in client_of(ana).get(link).text
    for _ in range(2):
        client_of(ana).post(link, {"reason": "me insulta"})
    review = f"/moderation/{Report.objects.get().pk}/"
    for outsider in (None, ana, dani, bea):
        assert client_of(outsider).get(review).status_code == 404
        assert client_of(outsider).post(review, {"kind": "ban"}).status_code == 404
    assert client_of(dani).get("/moderation/").status_code == 404
    assert review not in client_of(bea).get("/moderation/").text
    queue = client_of(eva).get("/moderation/").text
    assert (review in queue, "Cruz" in queue, "insult" in queue) == (True, False, False)

    shown = client_of(eva).get(review).text
    assert ["&lt;i&gt;un insulto" in shown, "el plan" in shown, "Mesa secreta" in shown] == [
        True,
        False,
        False,
    ]
    assert client_of(eva).post(review, {"hide": "on", "kind": "warn"}).status_code == 422
    client_of(eva).post(review, {"hide": "on", "kind": "warn", "note": "Sin insultos"})
    assert "un insulto" not in client_of(ana).get(f"/tables/{table.pk}/?channel=side:0").text
    own, others = (text_of(client_of(reader).get(f"/people/{cruz.pk}/")) for reader in (cruz, ana))
    assert ("Sin insultos" in own, "Eva" in own, "Sin insultos" in others) == (True, False, False)
    assert client_of(cruz).get("/notices/").text.count(f'href="/people/{cruz.pk}/"') == 2
    assert list(Measure.objects.values_list("kind", flat=True)) == ["warn", "hide", "appoint", "appoint"]
