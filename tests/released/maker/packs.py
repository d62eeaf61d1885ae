"""A pack for each game, which between them use every way in which a pack can change content."""

from importlib.resources import files

IMPERIOS = """\
[start]
money = 17
home_kind = "glass"
home_size = 7
home_resources = 2
home_population = 4
leader_grace = 3

[[kinds]]
id = "glass"
name = { es = "Vítreo", en = "Glassy" }
habitability = 1
weight = 5
surface = "lands"
colours = ["#aaccee", "#ffffff"]

[[traits]]
id = "gate"
name = { es = "Portal roto", en = "Broken gate" }
help.es = "+2 para colonizar desde aquí."
help.en = "+2 to colonise from here."
near = 4
frontier = 4
worth = 2
from_here = { colonize = 2 }

[[races]]
id = "tinkers"
name = { es = "Chatarreros", en = "Tinkers" }
help.es = "Todo lo arreglan y todo lo venden."
help.en = "They mend anything and sell it."
attributes = { ciencia = 1, comercio = 1 }
"""
IMPERIUM = """\
remove = ["obelisk"]

[[cards]]
id = "comet_herald"
name = { es = "Heraldo del cometa", en = "Comet Herald" }
cost = 2
copies = 4
faction = "sisterhood"
art = "eye"
icons = ["sisterhood", "city"]
agent = [{ pay = { water = 1 }, draw = 2 }]
persuasion = 1
reveal = [{ when = { of = "bonds", faction = "sisterhood" }, swords = 2 }]

[[cards]]
id = "stowaway"
name = { es = "Polizón armado", en = "Armed Stowaway" }
cost = 1
faction = "guild"
art = "crates"
icons = ["guild", "city"]
swords = 3
"""
SPACEFACTIONS = """\
[[cards]]
id = "interceptor"
name = { es = "Correo", en = "Courier" }
text.es = "Sus tres primeros pasos de cada turno son gratis."
text.en = "Its first three steps of each turn are free."
extra_steps = 3

[[cards]]
id = "ariete"
name = { es = "Ariete", en = "Ram" }
text.es = "Ninguna defensa lo para, y aborda por dos."
text.en = "No defence stops it, and it boards for two."
pierces = true
boarders = 2
"""


def write_packs(folder):
    packs = {
        "imperios/house.toml": IMPERIOS,
        "imperium/house.toml": IMPERIUM,
        "spacefactions/cards.toml": SPACEFACTIONS,
        **_changed_copy("spacefactions/count.toml", "last_round = 60", "last_round = 47"),
        **_changed_copy("spacefactions/board.toml", "--8888.......2222--", "--8888...-...2222--"),
        **_changed_copy("retribution/voyage.toml", "distance = 50, hull = 11", "distance = 37, hull = 13"),
        **_changed_copy("retribution/incidents.toml", "chance = 67", "chance = 91"),
        **_changed_copy("retribution/missions.toml", "per_worker = 15", "per_worker = 14"),
    }
    for name, text in packs.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _changed_copy(name, old, new):
    game, file = name.split("/")
    text = (files(f"astrolabio.games.{game}") / "content" / file).read_text(encoding="utf-8")
    assert old in text, name
    return {name: text.replace(old, new)}
