import pytest

from astrolabio.tables.models import Season
from tests.tables.club.helpers import members, play_round
from tests.web.helpers import client_of, text_of

FORM = {"rules": "short", "kind": "league", "clock": 86_400, "plays": "on", "title": "<i>Copa [b]"}


def test_a_league_is_opened_played_and_copied_to_a_forum(club):
    ana, bea, cruz = people = [*club[:2], *members("<i>Cruz")]
    address = client_of(ana).post("/club/seasons/new/vaults/", FORM).url
    for person in (bea, cruz, bea, None):
        client_of(person).post(f"{address}change/", {"sign_up": "on"})
    for forbidden in ({"start": "on"}, {"call_off": "on"}, {"remove": cruz.pk}):
        client_of(bea).post(f"{address}change/", forbidden)
    season = Season.objects.get()
    assert (season.status, season.entrants.count()) == ("open", 3)

    client_of(ana).post(f"{address}change/", {"start": "on"})
    for _ in range(3):
        for page in ("/club/seasons/", f"{address}?round=99", f"{address}forum/"):
            shown = client_of(ana).get(page).text
            assert ("&lt;i&gt;Copa" in shown, "<i>" in shown) == (True, False)
        play_round(season, people)
    assert "Champion ★ Ana ★" in text_of(client_of(None, "en").get(address))
    copied = text_of(client_of(None, "en").get(f"{address}forum/"))
    assert "[b]Champion:[/b] Ana" in copied
    assert "1 Ana 3 2 2" in copied


@pytest.mark.parametrize(
    "wrong", [{"players": 99}, {"rounds": 31}, {"rules": "x"}, {"clock": 1}, {"title": "a" * 51}]
)
def test_a_wrong_season_is_refused_and_the_form_keeps_what_was_typed(club, wrong):
    response = client_of(club[0]).post("/club/seasons/new/vaults/", FORM | {"title": "Copa"} | wrong)
    assert (response.status_code, Season.objects.count()) == (422, 0)
    assert f'value="{wrong.get("title", "Copa")}"' in response.text
