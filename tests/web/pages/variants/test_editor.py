import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from astrolabio.conformance.variants import random_variant
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.lab import trials
from astrolabio.tables.models import StoredContent, Table, Variant
from astrolabio.tables.store.games import game_of
from astrolabio.tables.variants import drafts, shelf
from astrolabio.tables.variants.drafts import draft_of
from tests.toy.game import Vaults
from tests.web.helpers import client_of, text_of
from tests.web.pages.variants.helpers import SCRIPT, again, fields_in, set_digits, variant_of


@pytest.mark.parametrize("name", game_ids())
def test_each_form_of_a_variant_sent_untouched_changes_nothing(ana, name):
    game = random_variant(load_game(name), seed=2, changes=15)
    variant, client = shelf.create(ana, game, shelf.Cover("Azar", "es")), client_of(ana)
    draft = draft_of(variant)
    for section in draft.sections.values():
        address = f"/variants/{variant.pk}/edit/{section.name}/"
        assert client.get(address).status_code == 200
        entries = draft.data[section.name][:1] + draft.data[section.name][-2:] if section.entry else None
        for query in [""] if entries is None else [f"?entry={entry['id']}" for entry in entries]:
            answer = client.post(address + query, fields_in(client.get(address + query)), headers=SCRIPT)
            assert answer.json()["problems"] == [], query
    assert draft_of(again(variant)).data == draft.data
    for page in ("", "rules/"):
        assert "Qué cambia" in text_of(client.get(f"/variants/{variant.pk}/{page}"))


def test_a_form_sent_twice_makes_one_variant_and_one_entry(ana):
    client = client_of(ana)
    for _ in range(2):
        client.post("/variants/new/?game=imperium", {"name": "Mía", "key": "k"})
    variant = Variant.objects.get()
    for _ in range(2):
        added = client.post(f"/variants/{variant.pk}/edit/cards/", {"do": "add", "name": "Zarza", "key": "k"})
    assert added.url.endswith("?entry=zarza")
    assert len(draft_of(again(variant)).shown()["cards"]) == len(load_game("imperium").content.cards) + 1


def test_duplicating_twice_from_one_page_makes_one_copy(ana):
    client, variant = client_of(ana), variant_of(ana, "retribution")
    for _ in range(2):
        client.post(f"/variants/{variant.pk}/edit/roles/?entry=medic", {"do": "duplicate", "key": "k"})
    assert len(draft_of(again(variant)).content.roles) == 21


def test_a_removed_entry_can_be_put_back(ana):
    client, variant = client_of(ana), variant_of(ana, "imperium")
    cards = f"/variants/{variant.pk}/edit/cards/"
    client.post(cards, {"do": "add", "name": "Zarza"})
    client.post(f"{cards}?entry=zarza", {"do": "remove"})
    assert "Lo que has quitado Zarza" in text_of(client.get(cards))
    client.post(f"{cards}?entry=zarza", {"do": "restore"})
    assert draft_of(again(variant)).shown()["cards"][-1]["name"]["es"] == "Zarza"


def test_a_wrong_value_is_kept_shown_again_and_stops_the_variant_from_being_played(ana):
    client, variant = client_of(ana), variant_of(ana)
    [problem] = set_digits(client, variant, "seis").json()["problems"]
    assert (problem["path"], problem["cause"]) == ([], "Aquí va un número entero.")
    assert fields_in(client.get(f"/variants/{variant.pk}/edit/digits/"))["part"] == ["seis"]
    assert client.post(f"/variants/{variant.pk}/check/", {"then": "play"}).status_code == 422


def test_an_old_tab_overwrites_another_only_if_asked_to(ana):
    client, variant = client_of(ana), variant_of(ana)
    set_digits(client, variant, 3, writer="phone", seen="")
    assert set_digits(client, variant, 4, writer="laptop", seen="").status_code == 409
    assert draft_of(again(variant)).content.digits == 3
    assert set_digits(client, variant, 4, writer="laptop", seen="", overwrite="on").status_code == 200


def test_a_change_stored_meanwhile_by_another_request_is_kept(ana):
    variant = variant_of(ana, "imperium")
    stale = again(variant)
    drafts.edit(variant, lambda draft: draft.add("cards", "Una", {}))
    draft, _ = drafts.edit(stale, lambda draft: draft.add("cards", "Otra", {}))
    assert [card["id"] for card in draft.shown()["cards"][-2:]] == ["una", "otra"]


def test_a_draft_cannot_grow_past_its_limit(ana):
    client, variant = client_of(ana), variant_of(ana)
    refused = set_digits(client, variant, "x" * 270_000)
    assert (refused.status_code, "256 KB" in refused.text, again(variant).revision) == (409, True, 0)


def test_a_table_and_its_rematch_keep_the_variant_as_it_was_even_once_it_is_deleted(ana):
    client, variant = client_of(ana), variant_of(ana)
    set_digits(client, variant, 3)
    client.post(f"/variants/{variant.pk}/check/")
    client.post(f"/games/vaults/new/?variant={variant.pk}", {"players": 3, "bots": 0, "clock": "none"})
    set_digits(client, variant, 9)
    client.post(f"/variants/{variant.pk}/check/")
    client.post(f"/variants/{variant.pk}/delete/")
    table = Table.objects.get()
    client.post(f"/tables/{table.pk}/start/", {"with_bots": "on"})
    assert "Digits 6 → 3" in text_of(client.get(f"/tables/{table.pk}/rules/"))
    Table.objects.update(status="finished")
    client.post(f"/tables/{table.pk}/rematch/")
    assert [(one.variant_name, game_of(one).content.digits) for one in Table.objects.all()] == [
        ("Corta", 3)
    ] * 2
    assert StoredContent.objects.count() == 1


def test_playing_checks_the_draft_first(ana):
    client, variant = client_of(ana), variant_of(ana)
    set_digits(client, variant, 3)
    client.post(f"/variants/{variant.pk}/check/", {"then": "play"}, follow=True)
    table = Table.objects.get()
    assert (table.playing, game_of(table).content.digits) == (True, 3)


@pytest.mark.parametrize("then", ["table", "forum", "season"])
def test_its_owner_opens_any_kind_of_table_with_it(ana, then):
    client, variant = client_of(ana), variant_of(ana, "retribution")
    assert f'value="{then}"' in client.get(f"/variants/{variant.pk}/").text
    page = client.post(f"/variants/{variant.pk}/check/", {"then": then}, follow=True)
    assert "Variante: Corta" in text_of(page)


def test_a_variant_that_cannot_be_set_up_or_cannot_end_is_refused_and_its_draft_stays(ana, monkeypatch):
    client, variant = client_of(ana), variant_of(ana)
    set_digits(client, variant, 0)
    assert "No se ha podido preparar" in text_of(client.post(f"/variants/{variant.pk}/check/"))
    set_digits(client, variant, 2)
    monkeypatch.setattr(trials, "MOST_STEPS", 50)
    monkeypatch.setattr(Vaults, "outcome", lambda game, state: None)
    monkeypatch.setattr(Vaults, "apply", lambda *_: None)
    assert "seguía sin acabar tras 50 jugadas" in text_of(client.post(f"/variants/{variant.pk}/check/"))
    assert (draft_of(again(variant)).content.digits, again(variant).content_id) == (2, variant.content_id)


def test_a_download_uploads_as_the_same_variant(ana, bea):
    variant = variant_of(ana, name="Tres «cifras»")
    set_digits(client_of(ana), variant, 3)
    pack = SimpleUploadedFile("x.zip", client_of(ana).get(f"/variants/{variant.pk}/pack.zip").content)
    client_of(bea).post("/variants/new/?game=vaults", {"pack": pack})
    uploaded = bea.variants.get()
    assert (uploaded.name, shelf.edition(uploaded).game.content.digits) == ("Tres «cifras»", 3)


def test_a_bad_upload_names_its_file_and_line_and_keeps_the_form(ana):
    pack = SimpleUploadedFile("mío.toml", b"\ndigits = 'tres'")
    page = client_of(ana).post("/variants/new/?game=vaults", {"pack": pack, "name": "Rota"})
    assert "mío.toml, línea 2: Digits: Aquí va un número entero." in text_of(page)
    assert (page.status_code, 'value="Rota"' in page.text, Variant.objects.count()) == (422, True, 0)


def wordy_pack(letter):
    """Exactly 256 KB, with no space to spare."""
    cards = "".join(f"[[cards]]\nid='c{n}'\nname.es='C{n}'\ntext.es='{letter * 1_700}'\n" for n in range(149))
    start = f"{cards}[[cards]]\nid='last'\nname.es='Z'\ntext.es='"
    return SimpleUploadedFile("a.toml", (start.ljust(256 * 1024 - 2, "x") + "'\n").encode())


def test_a_variant_of_the_largest_size_downloads_as_a_pack_that_uploads(ana, bea):
    client_of(ana).post("/variants/new/?game=spacefactions", {"pack": wordy_pack("x")})
    variant = ana.variants.get()
    pack = SimpleUploadedFile("x.zip", client_of(ana).get(f"/variants/{variant.pk}/pack.zip").content)
    client_of(bea).post("/variants/new/?game=spacefactions", {"pack": pack})
    assert bea.variants.get().content_id == variant.content_id


def test_a_pack_that_would_download_too_large_to_upload_is_refused(ana):
    page = client_of(ana).post("/variants/new/?game=spacefactions", {"pack": wordy_pack('"')})
    assert (page.status_code, "Al descargarla ocuparía 504 KB" in text_of(page)) == (422, True)
