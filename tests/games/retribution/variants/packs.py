from pathlib import Path

from astrolabio.games.retribution.game import Retribution
from astrolabio.variants.packs import read_pack

CASTLE = Retribution(Retribution.load_content(Path(__file__).parents[4] / "examples/variants/retribution"))


def variant(text, file="variant.toml"):
    return Retribution(read_pack(Retribution, {file: text}))


BY_HAND = variant("""
[[roles]]
id = "accountant"
name.es = "Adivina"
power = "by_hand"
free_uses = 1
cost = 6

[[incidents]]
id = "omen"
name.es = "Presagio <b>"
text.es = "Un cuervo {blanco} se posa"
trial = { type = "by_hand", takes_pieces = true }
failure = [{ type = "hull", points = -3 }]

[[missions]]
id = "parley"
name.es = "Parlamento"
by_hand = true
failure = [{ type = "casualty" }]
""")
