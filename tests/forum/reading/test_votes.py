import pytest

from astrolabio.forum.posts import read_post
from astrolabio.forum.reading.votes import Chatter, Doubt, Unvote, Vote, vote_in
from astrolabio.forum.refusals import Why

NAMES = (
    *("Ana", "Bruno", "Eva", "Ana María", "O'Hara", "[LX]Rui", "||Sol||", "Anabel", "Íñigo", "Peña", "Pena"),
    *("_x_", "R2.D2", "Sol_77", "Al Capone", "*Luna*", "[B]Kim", "t`Pol", "Dr. No", "Antares", "Antares 2"),
)


def read(text):
    return vote_in(read_post(text, NAMES).own_words, NAMES)


def cases(block):
    """One to a line, with ⏎ for a new line."""
    return [line.strip().replace("⏎", "\n") for line in block.strip().split("\n")]


FOR_BRUNO = """
    Voto: Bruno
    VOTO:BRUNO
    voto : bruno.
    Voto: Bruno!!!
    ¡Voto a Bruno!
    Voto Bruno
    Voto por Bruno
    Voto contra Bruno
    Voto a: Bruno
    Voto: a Bruno
    Voto -> Bruno
    Voto - Bruno
    Voto → Bruno
    Voto = Bruno
    Voto para linchar a Bruno
    Voto por expulsar a Bruno
    Vote to lynch Bruno
    Por todo lo anterior voto a Bruno
    Voto a Bruno en este turno
    [unvote][/unvote][vote]Bruno[/vote]
    Voto: E\u0336v\u0336a\u0336 Bruno
    Voto del día: Bruno
    Day 2 vote: Bruno
    Voto: Bruno en vez de Eva
    Voto a Bruno porque ataca a Eva
    Voto a Bruno. ¿Qué opinas, Eva?
    Voto: Bruno⏎⏎Un saludo, Ana
    Voto; Bruno
    Voto a... Bruno
    Votó: Bruno
    Boto a Bruno
    Mi voto ➡️ Bruno
    No, voto a Bruno
    Voto：Bruno
    Voto:⏎Bruno
    Voto: «Bruno»
    Voto: "Bruno"
    Voto a @Bruno
    Voto\u00a0a\u00a0Bruno
    Vo\u200bto: Bruno
    V\u043eto: Bruno
    /voto Bruno
    /votar a Bruno
    /vote Bruno
    !vote @Bruno
    ##Vote Bruno
    ## Vote: Bruno
    [vote]Bruno[/vote]
    [v]Bruno[/v]
    Lynch: Bruno
    Vote Bruno
    Vote for Bruno
    I vote for Bruno!
    I'm voting Bruno
    I’m voting for Bruno because he lies
    Voting Bruno for now
    My vote: Bruno
    My vote goes to Bruno
    My vote is on Bruno
    Changing my vote to Bruno
    I switch my vote from Eva to Bruno
    He lies, so I vote Bruno
    OK, vote Bruno
    Mi voto: Bruno
    Mi voto es para Bruno
    Mi voto va a Bruno
    Mi voto para Bruno
    Voto final: Bruno
    Cambio mi voto a Bruno
    Cambio el voto a Bruno
    Cambio de voto: Bruno
    Cambio mi voto de Eva a Bruno
    Le doy mi voto a Bruno
    Mantengo mi voto en Bruno
    Yo también voto a Bruno
    Pues yo voto a Bruno
    De momento voto a Bruno
    Sí, voto a Bruno
    Si, voto a Bruno
    Como dije, voto a Bruno
    Ayer dudaba, hoy voto a Bruno
    No me fío. Voto: Bruno
    No me fío, voto a Bruno
    No me fío así que voto a Bruno
    No sé si miente, pero voto a Bruno
    Eva me convence y voto a Bruno
    ¿Nadie habla? Voto a Bruno
    Voto a Bruno porque miente
    Voto a Bruno pq miente
    Voto a Bruno por pesado
    Voto a Bruno a ver si habla
    Voto a Bruno, lo siento
    Voto a Bruno, no me fío
    Voto a Bruno, no a Eva
    Voto a Bruno, Eva es inocente
    Voto a Bruno, y no es broma
    Voto a Bruno. ¿Alguien más?
    Voto a Bruno, ¿quién se apunta?
    Voto a Bruno (de momento)
    Voto a Bruno 😈
    Voto a Bruno :)
    Voto a Bruno xD
    Voto a Bruno...
    😈 Voto a Bruno
    Voto: Bruno⏎No me fío nada de lo que dice.
    Voto: Bruno⏎Si habla, voto a Eva.
    Unvote, Vote: Bruno
    Unvote Vote Bruno
    UNVOTE: Eva VOTE: Bruno
    Unvote; vote Bruno
    Unvote/Vote: Bruno
    Desvoto y voto a Bruno
    Retiro mi voto a Eva y voto a Bruno
    Voto: Bruno⏎Desvoto: Eva
    Voto: Eva⏎Mejor no.⏎Voto: Bruno
    Voto: Brunp⏎Voto: Bruno
    - **Voto: Bruno**
    1. Voto: Bruno
    **Voto:** Bruno
    **Voto**: _Bruno_
    **Voto:**Bruno
    **Voto: Bruno **
    [b]Voto:[/b]Bruno
    [b]Voto: Bruno
    [center][b]Voto: Bruno[/b][/center]
    Hola[center]Voto: Bruno[/center]adiós
    [font=Arial]Voto: Bruno[/font]
    [COLOR=rgb(1, 2, 3)][SIZE=5][B]Voto: [USER=9]@Bruno[/USER][/B][/SIZE][/COLOR]
    [b:2x7k1q9a]Voto: Bruno[/b:2x7k1q9a]
    [list][*]uno[*]Voto: Bruno[*]tres[/list]
    [table][tr][td]Voto:[/td][td]Bruno[/td][/tr][/table]
    Voto: [url=https://example.org/u/9]Bruno[/url]
    Voto: ~~Eva~~ Bruno
    [s]Voto: Eva[/s] Voto: Bruno
    [quote=Eva]hola[/quote]Voto: Bruno
    [quote]http://example.org/a[/quote]Voto: Bruno
    [quote][b]hola[/quote]Voto: Bruno
    [quote]⏎- uno⏎- dos[/quote]Voto: Bruno
    [quote]⏎> hola[/quote]⏎Voto: Bruno
    Eva dijo:⏎> hola⏎Voto: Bruno
    Voto: Bruno⏎[quote=Eva]⏎[quote]Hola[/quote]⏎Voto: Ana⏎[/quote]
    un ` suelto⏎⏎Voto: Bruno⏎⏎otro ` suelto
    un ~~suelto⏎⏎Voto: Bruno⏎⏎otro~~ suelto
    un || suelto⏎⏎Voto: Bruno⏎⏎otro || suelto
"""


@pytest.mark.parametrize("text", cases(FOR_BRUNO))
def test_a_vote_counts_however_players_write_it(text):
    assert read(text) == Vote(NAMES.index("Bruno"))


@pytest.mark.parametrize("form", ["Voto: {}", "**Voto: @{}**", "[b]Voto a {}[/b], lo siento", "I vote {}."])
def test_every_name_can_be_voted_for(form):
    assert [read(form.format(name)) for name in NAMES] == [Vote(seat) for seat in range(len(NAMES))]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("voto: ana  maria.", "Ana María"),
        ("Voto: [b]Ana[/b] [b]María[/b]", "Ana María"),
        ("Voto: Ana Mari\u0301a", "Ana María"),
        ("Voto: Ana. María no ha hablado", "Ana"),
        ("Voto a Ana porque miente", "Ana"),
        ("Voto a Ana. Gracias", "Ana"),
        ("Voto: Ana.\n</del>", "Ana"),
        ("Voto a Ana xD", "Ana"),
        ("Voto a Ana y ya", "Ana"),
        ("Voto a Ana otra vez", "Ana"),
        ("Voto: O’Hara", "O'Hara"),
        ("Voto: o´hara", "O'Hara"),
        ("/vote inigo", "Íñigo"),
        ("Voto: PEÑA", "Peña"),
        ("Voto: pena", "Pena"),
        ("Voto Al Capone", "Al Capone"),
    ],
)
def test_a_name_matches_whole_and_the_exact_one_wins(text, name):
    assert read(text) == Vote(NAMES.index(name))


WITHDRAWALS = """
    Desvoto
    **desvoto.**
    /unvote
    ##Unvote
    [unvote]
    UNVOTE: Eva
    Unvote:
    Unvote Eva
    Un-vote
    I'm unvoting Eva
    Unvote for now
    Desvoto a Eva
    Desvoto a Eva porque me ha convencido
    Desvoto, de momento
    Retiro el voto
    Retiro mi voto a Eva
    Le quito el voto a Eva
    Me equivoqué, retiro mi voto
    I withdraw my vote
    Removing my vote from Eva
    Voto: Ana⏎Retiro mi voto
    Voto: Ana⏎Desvoto a Ana
"""


@pytest.mark.parametrize("text", cases(WITHDRAWALS))
def test_a_withdrawal_counts_however_players_write_it(text):
    assert isinstance(read(text), Unvote)


DOUBTS = """
    Voto:
    Voto: nadie
    Voto: ||Bruno||
    Voto a Zoe
    Voto: Bruno no, mejor O'Hara
    Voto a Bruno no, mejor Eva
    Voto: Bruno, no
    Voto: Bruno, digo Eva
    Voto: Bruno. Bueno, mejor a Eva
    Voto: Bruno? ni loco
    ¿Voto: Bruno?
    Voto: Bruno si no habla
    Voto a Bruno, si no habla
    Si no habla, voto: Bruno
    Voto: Bruno o Eva
    Voto a Bruno y a Eva
    Voto: Bruno, Eva
    Voto: Bruno/Eva
    Voto: Bruno Eva
    Voto: Bruno (es broma)
    Voto: Bruno⏎Es broma
    Voto a Bruno... o no
    Vote: Bruno jk
    Vote: Bruno. Just kidding!
    Vote: Bruno's friend
    Voto: Ana Belén
    Voto: Ana, María
    Votación: Bruno
    Voto en blanco
    Voto a nadie
    Voto igual que Bruno
    Voto: Ana⏎María
    Voto: Eva => Bruno
    Voto: Eva... bueno, Bruno
    Voto: Eva, uy, quería decir Bruno
    Voto: Eva⏎Edit: Bruno
    Voto a Bruno pero no ahora
    Creo que voto a Bruno
    Voy a retirar mi voto
    Cambio mi voto a Eva por Bruno
    Cambio mi voto de Eva a Zoe
    Voy a votar a Bruno
    Come on guys, vote Bruno
    Eva voto a Bruno
    Eva: voto a Bruno
    Eva escribió:⏎Voto: Bruno
    "Voto: Bruno"
    ~~Voto: Bruno ~~
    Voto: Bruno[/quote]
    Bruno, te voto
    Voto: Bruno⏎Voto: Evq
    Retiro el voto a Eva y se lo doy a Bruno
    Desvoto, mejor Bruno
    Unvote, Vote: Brunp
    Desvoto a Eva no voto a Bruno
"""


@pytest.mark.parametrize("text", cases(DOUBTS))
def test_what_may_or_may_not_be_a_vote_is_a_doubt(text):
    assert isinstance(read(text), Doubt)


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("Voto: Ana Maira", "Ana María"),
        ("Voto a Ana Maira porque miente", "Ana María"),
        ("Voto: Ana M.", "Ana María"),
        ("Voto: María", "Ana María"),
        ("voto a brunp", "Bruno"),
        ("Voto: Brun\u043e", "Bruno"),
        ("Voto: Bruno_2", "Bruno"),
        ("voto a rui", "[LX]Rui"),
        ("Voto al pesado de Bruno", "Bruno"),
        ("Voto: Péna", "Peña"),
    ],
)
def test_a_near_miss_asks_and_suggests(text, suggested):
    doubt = read(text)
    assert (doubt.why, doubt.line, NAMES[doubt.candidates[0]]) == (Why.VOTE_NEAR_MISS, text, suggested)


CHATTER = """
    No voto a Bruno
    Yo no le voto a Bruno
    Tampoco voto a Bruno
    Ni loco voto a Bruno
    ¿Voto a Bruno?
    Voto a Bruno o a Eva?
    ¿Por qué voto a Bruno?
    Voto a Bruno si no habla
    Si no habla, voto a Bruno
    Si voto a Bruno, perdemos
    Mañana voto a Bruno
    Quizá voto a Bruno
    Tu voto a Bruno es raro
    El voto a Bruno fue un error
    Mi voto a Bruno fue un error
    Eva votó a Bruno
    Voté a Bruno ayer
    Eva vota a Bruno
    Ayer dije voto: Ana
    Eva dijo: voto a Bruno
    Eva puso «Voto: Bruno» y se fue
    Para votar se escribe Voto: nombre
    Votos: 3
    Voto
    Voto a favor
    Voto por no linchar a Bruno
    No voto a nadie
    Votación: mañana a las diez
    Mi voto no es para Bruno
    Eva es rara. Votó a Bruno.
    Ya veré a quién voto...
    Luego voto...
    I vote we wait
    Nobody should vote Bruno
    Voto por esperar
    El desvoto de Ana
    No retiro mi voto
    Si habla, desvoto y voto a Bruno
    Si habla, retiro el voto
    ¿Desvoto?
    I won't vote Bruno
    Don’t vote for Bruno
    Why did you vote Bruno?
    We should vote Bruno
    If he stays quiet, I vote Bruno
    I vote Bruno if he stays quiet
    I voted Bruno yesterday
    Her vote for Bruno was odd
    Please unvote
    Vote count: Bruno 3, Eva 2
    Soy devoto a Bruno
    https://example.org/vote/Bruno
"""


@pytest.mark.parametrize("text", cases(CHATTER))
def test_talk_about_votes_casts_nothing_and_stops_nothing(text):
    assert isinstance(read(text), Chatter | None)


ASIDES = """
    [quote="[LX]Rui"]⏎Voto: Bruno⏎[/quote]
    [quote=[LX]Rui]⏎Voto: Bruno⏎[/quote]
    [quote="[url=https://example.org/u/9]Eva[/url]"]⏎Voto: Bruno⏎[/quote]
    [quote=[url=https://example.org/u/9]Eva[/url]]⏎Voto: Bruno⏎[/quote]
    [quote="O'Hara]⏎Voto: Bruno⏎[/quote]
    [quote="||Sol||"]⏎Voto: Bruno⏎[/quote]
    [QUOTE]a⏎⏎Voto: Bruno⏎⏎b[/QUOTE]
    [cita]Voto: Bruno[/cita]
    [quote]sin cerrar⏎⏎Voto: Bruno
    [quote][quote]a[/quote]⏎Voto: Bruno
    [b][quote]a[/b]⏎Voto: Bruno[/quote]
    - [quote]a⏎⏎Voto: Bruno[/quote]
    > **Ana** #3:⏎> [quote=Eva]hola[/quote]Voto: Bruno
    > [/quote]⏎> Voto: Bruno
    > [code]a[/code]⏎> Voto: Bruno
    >Voto: Bruno
    [strike]⏎Voto: Bruno⏎[/strike]
    [s]a⏎⏎Voto: Bruno⏎⏎b[/s]
    [b][s]a[/b]⏎Voto: Bruno[/s]
    <del>Voto: Bruno</del>
    ~~a⏎Voto: Bruno⏎b~~
    [hide]⏎Voto: Bruno⏎[/hide]
    [ISPOILER]Voto: Bruno[/ISPOILER]
    [spoiler="Mi voto"]⏎- Voto: Bruno⏎[/spoiler]
    ||Voto: Bruno||
    `Voto: Bruno`
    ```⏎Voto: Bruno⏎```
    [code=text]a⏎⏎Voto: Bruno[/code]
    [icode]Voto: Bruno[/icode]
    [quote]Desvoto[/quote]
"""


@pytest.mark.parametrize("text", cases(ASIDES))
def test_what_is_quoted_struck_hidden_or_code_is_no_vote(text):
    assert read(text) is None


def test_a_condition_is_told_apart_from_a_post_that_says_nothing_of_votes():
    assert (read("Hola. Voto a Bruno si calla"), read("Hola")) == (
        Chatter("Hola. Voto a Bruno si calla"),
        None,
    )


def test_a_vote_above_more_talk_than_is_read_is_a_doubt_and_never_lost_in_silence():
    assert isinstance(read("Voto: Bruno\n" + "No voto a Eva. " * 100), Doubt)
