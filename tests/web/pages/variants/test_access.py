import pytest

from astrolabio.tables.models import StoredContent, Table, Variant
from astrolabio.tables.people.erasure import delete_account
from astrolabio.tables.people.own_data import personal_data
from astrolabio.tables.variants import shelf
from tests.tables.helpers import guests
from tests.web.helpers import client_of, text_of
from tests.web.pages.variants.helpers import again, api_client, set_digits, variant_of


@pytest.mark.parametrize("access", ["private", "link", "listed"])
def test_others_see_a_shared_variant_as_last_checked_and_change_nothing(ana, bea, access):
    variant = variant_of(ana, access=access)
    set_digits(client_of(ana), variant, 777)
    before, home = list(Variant.objects.values()), f"/variants/{variant.pk}/"
    for client in (client_of(bea), client_of(None), client_of(guests("Cruz")[0])):
        *pages, pack = (client.get(home + route) for route in ("", "rules/", "pack.zip"))
        assert {page.status_code for page in (*pages, pack)} == {404 if access == "private" else 200}
        assert not any("777" in text_of(page) for page in pages)
        assert b"digits.toml" not in pack.content
        assert ("Corta" in client.get("/variants/").text) == (access == "listed")
        for route in ("edit/digits/", "check/", "describe/", "delete/", "unlist/", "lab/", "lab/stop/"):
            assert client.post(home + route, {"part": 2, "name": "Otra"}).status_code in (302, 404)
        assert client.get(f"{home}edit/digits/").status_code in (302, 404)
    assert api_client(bea).delete(f"/api/v1{home[:-1]}").status_code == 404
    assert list(Variant.objects.values()) == before
    client_of(bea).post(f"/games/vaults/play/?variant={variant.pk}")
    api_client(bea).post("/api/v1/tables", {"game": "vaults", "variant": variant.pk}, "application/json")
    client_of(bea).post(f"/variants/new/?parent={variant.pk}", {"name": "Copia"})
    assert (Table.objects.count(), bea.variants.count()) == ((0, 0) if access == "private" else (2, 1))


def test_a_copy_is_compared_with_its_parent_as_that_was(ana, bea):
    parent, hers = variant_of(ana, access="link"), client_of(ana)
    for digits in (3, 5):
        set_digits(hers, parent, digits)
        hers.post(f"/variants/{parent.pk}/check/")
        client_of(bea).post(f"/variants/new/?parent={parent.pk}", {"name": "Copia", "key": "once"})
    copy = bea.variants.get()
    set_digits(client_of(bea), copy, 4)
    page = client_of(bea).get(f"/variants/{copy.pk}/")
    assert ("Digits 3 → 4" in text_of(page), parent.pk in page.text) == (True, False)


def test_only_an_account_makes_variants_and_only_so_many(ana, settings):
    guest = client_of(guests("Cruz")[0]).post("/variants/new/?game=vaults", {"name": "A"})
    assert guest.url.startswith("/account/signup/")
    settings.LIMITS = "variants_per_person=1"
    variant_of(ana)
    assert "1 variantes como mucho" in text_of(
        client_of(ana).post("/variants/new/?game=vaults", {"name": "A"})
    )
    assert Variant.objects.count() == 1


def test_the_admin_can_take_a_variant_off_the_list(ana, bea):
    variant = variant_of(ana, access="listed")
    type(bea).objects.filter(pk=bea.pk).update(is_admin=True)
    client_of(bea).post(f"/variants/{variant.pk}/unlist/")
    assert (again(variant).access, shelf.listed()) == ("link", [])


def test_variants_are_in_a_persons_data_and_go_with_their_account(ana, bea):
    variant = variant_of(ana, name="La de Ana", access="link")
    client_of(bea).post(f"/games/vaults/play/?variant={variant.pk}")
    other = variant_of(ana)
    set_digits(client_of(ana), other, 3)
    client_of(ana).post(f"/variants/{other.pk}/check/")
    assert [one["draft"] for one in personal_data(ana)["variants"]] == [{"digits": 6}, {"digits": 3}]
    delete_account(ana)
    assert (Variant.objects.count(), StoredContent.objects.count()) == (0, 1)
    assert Table.objects.get().variant_name == "Vaults"


def post(client, route, **body):
    return client.post(f"/api/v1/{route}", body, "application/json")


def test_the_api_makes_a_variant_and_opens_a_table_with_it(ana):
    client = api_client(ana)
    made = post(client, "variants", game="vaults", name="Dos", files={"a.toml": "digits = 2"})
    assert made.status_code == 201
    variant = made.json()["id"]
    table = post(client, "tables", game="vaults", players=3, bots=2, variant=variant).json()["id"]
    assert {move["digit"] for move in client.get(f"/api/v1/tables/{table}").json()["choices"]} == {1, 2}
    assert client.get(f"/api/v1/variants/{variant}").json()["files"]["digits.toml"] == "digits = 2\n"
    assert [one["name"] for one in client.get("/api/v1/variants").json()] == ["Dos"]
    assert (
        post(client, "tables", game="imperium", variant=variant).json()["code"] == "variant_of_another_game"
    )
    assert client.delete(f"/api/v1/variants/{variant}").status_code == 204


@pytest.mark.parametrize(
    ("files", "places"),
    [
        ({"a.toml": "digits = ", "b.toml": "\n[x"}, [("a.toml", 1), ("b.toml", 2)]),
        ({"a.toml": "digits = 0"}, [(None, None)]),
        ({"../a.toml": ""}, [("../a.toml", None)]),
        ({"a.toml": "#" * (256 * 1024 + 1)}, [(None, None)]),
        ({"a\ud800.toml": "# \ud800"}, [("a.toml", 1)]),
    ],
    ids=["syntax", "no setup", "outside", "too large", "half a character"],
)
def test_the_api_answers_a_bad_pack_with_each_problem(ana, files, places):
    answer = post(api_client(ana), "variants", game="vaults", name="Mala", files=files)
    assert (answer.status_code, Variant.objects.count()) == (422, 0)
    assert [(one["file"], one["line"]) for one in answer.json()["problems"]] == places
