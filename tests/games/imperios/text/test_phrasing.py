"""Whatever is printed as an order reads back as that order, however it is then dressed up."""

import unicodedata

from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from astrolabio.engine.codec import clone, members
from astrolabio.forum.reading.names import loosely
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.wording import Spokesman, voice_for
from astrolabio.games.imperios.rules.galaxy import intelligence
from astrolabio.games.imperios.terms import NATIVES, Attribute, Goods, Levels, Mission, Pact
from astrolabio.games.imperios.text.orders.lexicon import senses
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.phrasing import Phraser
from tests.games.imperios.referee.helpers import GAME, KRAAN, NAMELESS, START, reading, transcript_of

QUICK = settings(max_examples=200, derandomize=True, deadline=None, database=None)

planets = st.integers(0, len(START.state.planets) - 1)
several = st.lists(planets, min_size=1, max_size=3, unique=True).map(tuple)
others, few, points = st.integers(1, 2), st.integers(1, 9), st.integers(0, 3)
species = st.none() | st.integers(NATIVES, 2)
attributes = st.sampled_from(Attribute)
names = st.from_regex(r"[A-ZÁÑ][a-záéñü]{1,7}([ '-][A-Za-z0-9]{1,5}){0,2}", fullmatch=True)


def goods(giver):
    held = [advance.id for advance in START.state.empires[giver].advances]
    things = (st.integers(0, 30), st.sampled_from([(), tuple(held)]), st.just(()) | several)
    return st.builds(Goods, *things) | st.builds(Goods, *things, few, planets)


def invasions(troops):
    return st.builds(
        moves.Invade,
        planets,
        planets,
        st.just(troops),
        st.integers(0, troops),
        species,
        points,
        st.none() | attributes,
    )


def oppressions(chosen):
    paying = st.tuples(st.sampled_from(chosen), st.sampled_from(chosen))
    return st.builds(moves.Oppress, st.just(chosen), paying, species, points)


MOVES = {
    moves.Commerce: st.builds(moves.Commerce, planets, points),
    moves.Defend: st.builds(moves.Defend, planets),
    moves.Research: st.builds(
        moves.Research,
        planets,
        attributes,
        st.booleans(),
        st.none() | attributes,
        st.just("") | names,
        species,
        points,
    ),
    moves.Breed: st.builds(moves.Breed, planets, points),
    moves.Produce: st.builds(moves.Produce, planets),
    moves.Bombard: st.builds(moves.Bombard, planets, planets, st.booleans(), species, points),
    moves.Colonize: st.builds(moves.Colonize, planets, planets, species, points),
    moves.Spy: st.builds(
        moves.Spy,
        planets,
        planets,
        st.permutations(Mission).map(lambda all_: tuple(all_[:2])),
        st.booleans(),
        points,
        st.none() | attributes,
    ),
    moves.Explore: st.builds(moves.Explore, planets, planets),
    moves.Invade: few.flatmap(invasions),
    moves.Transport: st.builds(moves.Transport, planets, planets, few, species),
    moves.Levy: st.builds(moves.Levy, several, species, points),
    moves.Oppress: several.flatmap(oppressions),
    moves.OfferAlliance: st.builds(moves.OfferAlliance, others, st.sampled_from(Pact)),
    moves.OfferTrade: st.builds(moves.OfferTrade, st.just(NAMELESS), goods(KRAAN), goods(NAMELESS)),
    moves.ShowAdvances: st.builds(
        moves.ShowAdvances, others, st.just((START.state.empires[KRAAN].advances[0].id,))
    ),
    moves.Accept: st.builds(moves.Accept, others, few),
    moves.Decline: st.builds(moves.Decline, others, few),
    moves.Withdraw: st.builds(moves.Withdraw, others, few),
    moves.SetUpkeep: st.builds(moves.SetUpkeep, others, st.booleans()),
    moves.SetGrowth: st.builds(moves.SetGrowth, planets, st.booleans()),
    moves.DeclareAbsence: st.builds(moves.DeclareAbsence, st.integers(0, 10)),
    moves.NameRace: st.builds(moves.NameRace, names),
    moves.NameLeader: st.builds(moves.NameLeader, names),
    moves.NamePlanet: st.builds(moves.NamePlanet, planets, names),
    moves.NameAdvance: st.builds(
        moves.NameAdvance, st.just(START.state.empires[KRAAN].advances[0].id), names
    ),
    moves.ChooseRace: st.builds(moves.ChooseRace, st.sampled_from(sorted(GAME.content.race))),
    moves.DesignRace: st.builds(moves.DesignRace, st.builds(Levels, *[st.integers(-2, 3)] * len(Attribute))),
    moves.Ready: st.just(moves.Ready()),
}
any_move = st.one_of(*MOVES.values())
languages = st.sampled_from(["es", "en"])
faces = st.tuples(*[st.integers(-1, 1)] * 4)


def without_accents(text):
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


SPELLINGS = [
    str,
    str.upper,
    str.lower,
    without_accents,
    lambda text: text.replace("-", "‑").replace(" ", "  "),
]
DRESSINGS = [
    "{}",
    "3. {}",
    "12) {}",
    "- {}",
    "• {}",
    "[*][b]{}[/b]",
    "||**{}**||",
    "[spoiler=Ana]{}[/spoiler]\r",
    "\t{}.",
]


def printed(move, language, start=START):
    voice = voice_for(GAME, language, start.state, KRAAN)
    return Phraser(Gazetteer(start.state, GAME.content), KRAAN, voice).phrase(move)


def read_back(line, start=START):
    transcript = transcript_of(f"Imperio: «{start.state.empires[KRAAN].name}»\n{line}", start)
    assert not transcript.problems, (line, str(transcript.problems[0].refusal))
    (statement,) = transcript.statements
    return statement


def assert_same(read, move):
    if isinstance(move, moves.Accept | moves.Decline | moves.Withdraw):
        assert (read.reply, read.other, read.number) == (type(move).__name__.lower(), *astuple(move))
    else:
        assert read == move


def test_every_move_of_the_site_has_a_phrase_except_those_that_edit_a_list():
    editing = {*members(moves.ListEdit), moves.Resume}
    assert set(MOVES) == set(members(moves.AnyMove)) - editing


@QUICK
@given(any_move, languages, st.sampled_from(SPELLINGS), st.sampled_from(DRESSINGS))
def test_a_printed_move_reads_back(move, language, spelling, dressing):
    line = printed(move, language)
    keeps_its_letters = getattr(move, "name", "")
    assert_same(read_back(dressing.format(line if keeps_its_letters else spelling(line))).intent, move)


@QUICK
@given(st.one_of(*(MOVES[kind] for kind in members(moves.Rolled))), languages, faces, st.booleans())
def test_dice_read_back_after_any_rolled_order(order, language, thrown, as_faces):
    dice = " ".join("−0+"[face + 1] for face in thrown) if as_faces else f"{sum(thrown):+d}"
    statement = read_back(f"{printed(order, language)} (dados: {dice})")
    assert (statement.intent, sum(statement.dice)) == (order, sum(thrown))


keywords = st.sampled_from(sorted(" ".join(pieces).title() for pieces in senses() if pieces[0].isalpha()))


CALLED_AS_WHAT_IS_COUNTED = ["Producción", "Levas", "Población", *(f"Orbe {letter}" for letter in "BCDFGHJ")]
# With a planet called so, "Spy on …, with a boost" is refused.
names_in_use = (names | keywords).filter(lambda name: name not in ("On", "Boost"))


@QUICK
@example(CALLED_AS_WHAT_IS_COUNTED, moves.Invade(0, 1, 3, 1, None, 2), "es")
@example(CALLED_AS_WHAT_IS_COUNTED, moves.Transport(0, 1, 2), "es")
@given(st.lists(names_in_use, min_size=10, max_size=10, unique_by=loosely), any_move, languages)
def test_a_printed_move_reads_back_whatever_things_are_called(called, move, language):
    state = clone(START.state)
    for thing, name in zip([*state.planets, *state.empires], called, strict=True):
        thing.name = name
    for index in range(len(state.planets)):
        intelligence.survey(state, KRAAN, index)
    start = Position(state)
    assert_same(read_back(printed(move, language, start), start).intent, move)


pieces = keywords | st.sampled_from(
    ["Cuna", "Zeta-9", "Ñandúes", "3", "+1", "0", "3,3", "(", ")", ":", ";", ",", "«", "\n"]
)


@QUICK
@given(st.lists(pieces | st.text(max_size=4), max_size=12), languages)
def test_any_text_is_understood_refused_or_listed_and_never_breaks_the_reader(words, language):
    read = reading("Imperio: Kra'an\n" + " ".join(words))
    spokesman = Spokesman(GAME, language, START.state)
    assert all(spokesman.problem(problem) for problem in read.problems)
    assert all(line.clean or line.cause for line in spokesman.understood(read, KRAAN))
