from html.parser import HTMLParser

from django.test import Client

from astrolabio.tables.models import Variant
from astrolabio.tables.people import tokens
from astrolabio.tables.store.games import offered_game
from astrolabio.tables.variants import shelf

SCRIPT = {"X-Script": "watching"}


def variant_of(owner, game="vaults", name="Corta", access="private"):
    return shelf.create(owner, offered_game(game), shelf.Cover(name, "es", access=access))


def again(variant):
    return Variant.objects.get(pk=variant.pk)


def api_client(person):
    return Client(headers={"Authorization": f"Bearer {tokens.issue(person, '')}", "Accept-Language": "en"})


def set_digits(client, variant, digits, **more):
    fields = {"part": digits, "writer": "tab", **more}
    return client.post(f"/variants/{variant.pk}/edit/digits/", fields, headers=SCRIPT)


class _Form(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self.inside, self.blank, self.open = {}, False, False, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.inside = attrs.get("id") == "part" if tag == "form" else self.inside
        self.blank |= tag == "template"
        if not self.inside or self.blank:
            return
        if tag in ("select", "textarea"):
            self.open, self.first = (tag, self.fields.setdefault(attrs.get("name", "unsent"), [])), True
        elif tag == "option" and (self.first or "selected" in attrs):
            self.open[1][len(self.open[1]) - (not self.first) :], self.first = [attrs["value"]], False
        elif tag == "input" and (attrs["type"] != "checkbox" or "checked" in attrs):
            self.fields.setdefault(attrs["name"], []).append(attrs.get("value") or "")

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.open[1].append(data.removeprefix("\n"))

    def handle_endtag(self, tag):
        self.blank &= tag != "template"
        self.open = None if tag in ("select", "textarea") else self.open


def fields_in(response):
    """What a browser would send from the editor's form, untouched."""
    form = _Form()
    form.feed(response.text)
    return form.fields
