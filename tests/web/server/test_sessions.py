from copy import deepcopy

from astrolabio.tables.lobby.opening import open_table
from tests.web.helpers import client_of


def test_an_update_that_left_before_a_guest_sat_down_does_not_take_their_new_cookie(trio):
    table, guest, update = open_table(trio[0], "vaults", 2), client_of(None), client_of(None)
    guest.get(f"/join/{table.invitation}/")
    update.cookies = deepcopy(guest.cookies)
    guest.post(f"/tables/{table.pk}/sit/", {"nickname": "Eva"})
    assert guest.cookies["sessionid"].value != update.cookies["sessionid"].value
    assert "sessionid" not in update.get(f"/tables/{table.pk}/", headers={"X-Script": "watching"}).cookies


def test_logging_out_takes_the_cookie_away(trio):
    assert client_of(trio[0]).post("/account/logout/").cookies["sessionid"]["max-age"] == 0
