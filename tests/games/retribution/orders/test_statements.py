import pytest

from astrolabio.bots.talk import Heard
from astrolabio.games.retribution.bot.talk.hearing import Hearing, Request
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.orders.scenes import notation, scene


def hearing(text):
    context = scene("voter")
    return Hearing(Heard(context.seat, "thread", text), context)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Eva es Alien", "alien Eva"),
        ("eva es un alien!!", "alien Eva"),
        ("Eva y Bruno son aliens", "alien Eva; alien Bruno"),
        ("Eva no es Alien", "human Eva"),
        ("Eva es humana", "human Eva"),
        ("Bueno, Eva es de los malos", "alien Eva"),
        ("soy el Médico", "role Pablo medic"),
        (
            "Hola a todos. Yo soy el radiólogo I y Bruno me ha dado Alien",
            "role Pablo side_radiologist; alien Bruno",
        ),
        ("anoche miré a Bruno: humano", "human Bruno"),
        ("Anoche miré a Bruno y es humano", "human Bruno"),
        ("He escaneado a Eva. Alien.", "alien Eva"),
        ("Usé el escáner con Eva y salió alien", "alien Eva"),
        ("Eva es la Contable", "role Eva accountant"),
        ("Creo que Eva es Alien", "suspect Eva"),
        ("Eva me parece humana", "trust Eva"),
        ("Sospecho de Eva, pero me fío de Bruno", "suspect Eva; trust Bruno"),
        ("No me fío de Eva", "suspect Eva"),
        ("Eva miente", "suspect Eva"),
        ("Voto a Eva porque es Alien", "alien Eva"),
        ("Eva is an Alien", "alien Eva"),
        ("I'm the Medic", "role Pablo medic"),
        ("Last night I checked Bruno: human", "human Bruno"),
        ("I think Eva is an alien", "suspect Eva"),
        ("I don't trust Eva", "suspect Eva"),
        ("¿Eva es Alien?", ""),
        ("eva es alien?", ""),
        ("Si Eva es Alien, Bruno es humano", ""),
        ("Bruno dice que Eva es Alien", ""),
        ("Según Bruno, Eva es Alien", ""),
        ("No creo que Eva sea Alien", ""),
        ("Dudo que Eva sea Alien", ""),
        ("No sé si Eva es Alien", ""),
        ("Eva o Bruno es Alien", ""),
        ("Brunp es Alien", ""),
        ("No soy el Médico", ""),
        ("No sospecho de Eva", ""),
        ("Eva sospecha de Bruno", ""),
        ("Eva es Alien. Es broma", ""),
        ("Eva, los Aliens nos van a matar", ""),
        ("Eva, el Médico debería hablar", ""),
        ("Eva, soy humano", ""),
        ("Eva: buenos días", ""),
        ("Voto a Eva", ""),
        ("Voto a Eva, los Aliens tiemblan", ""),
        ("If Eva is an Alien we lose", ""),
        ("Is Eva an Alien", ""),
    ],
)
def test_only_a_plain_statement_is_understood(text, expected):
    assert "; ".join(notation(claim).removeprefix("claim ") for claim in hearing(text).claims) == expected


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("¿Me das 2 piezas?", Request(pieces=2)),
        ("necesito piezas", Request()),
        ("Te doy 3 piezas por tu botiquín", Request(Item.MEDKIT)),
        ("Can I have your tool?", Request(Item.TOOL)),
        ("give me a piece", Request(pieces=1)),
        ("No necesito piezas", None),
        ("Te doy 3 piezas", None),
    ],
)
def test_what_is_asked_for(text, request_):
    assert hearing(text).request == request_
