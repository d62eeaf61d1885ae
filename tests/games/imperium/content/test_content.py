from collections import Counter

import pytest
from msgspec.structs import replace

from astrolabio import Match
from astrolabio.engine import ContentError
from astrolabio.games.imperium.content.vocabulary import GAINS, Condition, Cost, Effect, Multiplier, Tally
from astrolabio.games.imperium.game import Imperium
from astrolabio.games.imperium.moves import Reveal
from astrolabio.games.imperium.terms import FACTIONS
from astrolabio.games.imperium.text import card_text
from tests.games.imperium.helpers import CATALOG, GAME, GUILD, Position

IMPERIUM = [card for card in CATALOG.cards.values() if card.deck == "imperium"]


def voice(language):
    return GAME.voice(language, Position().match.view())


def test_the_starting_deck_and_the_reserve_are_the_fixed_ones():
    factions = "throne guild sisterhood nomads"
    assert [
        (card.copies, card.cost, " ".join(card.icons), card.agent, card.persuasion, card.swords, card.reveal)
        for card in CATALOG.cards.values()
        if card.deck != "imperium"
    ] == [
        (2, None, "", (), 2, 0, ()),
        (2, None, "council", (), 0, 1, ()),
        (2, None, "trade", (), 1, 0, ()),
        (1, None, "city", (), 1, 0, ()),
        (1, None, factions, (), 1, 0, ()),
        (1, None, factions, (Effect(trash_self=True),), 0, 0, ()),
        (1, None, "council city trade", (Effect(ring=True),), 1, 0, ()),
        (8, 2, "council city", (), 2, 0, ()),
        (10, 9, "", (), 0, 0, (Effect(spice=1),)),
        (6, None, f"{factions} council city trade", (Effect(draw=1, trash_self=True),), 0, 0, ()),
    ]


def test_the_imperium_deck_has_sixty_cards_in_forty_designs_mostly_of_cost_two_to_five():
    costs = [card.cost for card in IMPERIUM for _ in range(card.copies)]
    assert len(IMPERIUM) >= 40
    assert len(costs) >= 60
    assert set(costs) == set(range(1, 9))
    assert sum(2 <= cost <= 5 for cost in costs) > len(costs) * 2 / 3
    assert all(sum(card.faction is faction for card in IMPERIUM) >= 8 for faction in FACTIONS)


def test_no_two_cards_or_intrigues_do_the_same():
    assert len({(card.agent, card.reveal, card.bought) for card in IMPERIUM}) == len(IMPERIUM)
    intrigues = CATALOG.intrigues.values()
    assert len({(card.needs, card.pay, card.effects) for card in intrigues}) == len(intrigues) >= 25


def test_there_are_forty_intrigues_eighteen_conflicts_and_eight_leaders():
    timings = Counter(CATALOG.intrigues[card].timing for card in CATALOG.intrigue_deck())
    assert timings == {"plot": 26, "combat": 10, "endgame": 4}
    assert Counter(conflict.level for conflict in CATALOG.conflicts.values()) == {1: 4, 2: 10, 3: 4}
    assert sum(bool(leader.standing and leader.ring) for leader in CATALOG.leaders.values()) == 8


def test_text_follows_from_the_effects():
    needs, price = Condition(Tally.INFLUENCE, GUILD, at_least=2), Cost(solari=1, spice=2, water=1)
    effects = (Effect(when=needs, pay=price, points=1),)
    assert card_text.effects_text(effects, voice("en")) == (
        "If you have 2 or more influence with the Guild, "
        "you may pay 1 solari, 2 spice and 1 water: gain 1 point."
    )
    assert card_text.effects_text((replace(effects[0], when=None, points=2),), voice("es")) == (
        "Puedes pagar 1 solari, 2 de especia y 1 de agua: gana 2 puntos."
    )


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_word_of_the_vocabulary_has_a_text_of_its_own(language):
    odd = {"influence": FACTIONS[0], "take": "foldspace", "either": (Effect(water=1), Effect(spice=1))}
    effects = [Effect(**{gain: odd.get(gain, 2)}) for gain in GAINS]
    for tally in Tally:
        effects.append(Effect(when=Condition(tally, FACTIONS[0], 2), water=1))
        effects.append(Effect(per=Multiplier(tally, FACTIONS[0], 3), water=1))
    assert len({card_text.effect_text(effect, voice(language)) for effect in effects}) == len(effects)


NAME = 'name = { es = "Cometa", en = "Comet" }'
COMET = f'[[cards]]\nid = "comet"\n{NAME}\ncost = 3\nicons = ["city"]\n'


def pack(folder, text, encoding="utf-8"):
    (folder / "mine.toml").write_bytes(text.encode(encoding))
    return folder


def test_a_pack_adds_replaces_and_removes(tmp_path):
    text = f'remove = ["obelisk"]\n{COMET}reveal = [{{ water = 3 }}]\n' + COMET.replace("comet", "sapper")
    game = Imperium(Imperium.load_content(pack(tmp_path, text)))
    assert set(game.catalog.cards) == set(CATALOG.cards) - {"obelisk"} | {"comet"}
    assert game.catalog.cards["sapper"].name.en == "Comet"
    assert Position(game=game).deal(0, "comet").play(Reveal()).house().water == 1 + 3


def test_a_pack_saved_on_windows_is_read(tmp_path):
    content = Imperium.load_content(pack(tmp_path, COMET.replace("\n", "\r\n"), "utf-8-sig"))
    assert content.cards[-1].id == "comet"


def test_a_match_keeps_its_pack_in_its_record(tmp_path):
    record = Match.new("imperium", 2, 1, pack=pack(tmp_path, COMET)).record()
    assert record.content["cards"][-1]["id"] == "comet"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (COMET + "agent = [{ solaris = 2 }]", "unknown field `solaris`"),
        (COMET + "agent = [{ solari = -2 }]", ">= 0"),
        (COMET + "agent = [{}]", "gives nothing"),
        (COMET.replace('"city"', '"moon"'), "'moon'"),
        (COMET.replace("cost = 3\n", ""), "cost: a card of the Imperium deck needs a cost"),
        (COMET.replace("cost = 3", "cost = 0"), "1 or more"),
        (COMET.replace('"Comet"', '" "').replace('"Cometa"', '""'), "needs a name"),
        (COMET.replace('["city"]', "[]") + "agent = [{ draw = 1 }]", "no icon"),
        (COMET + 'agent = [{ take = "sapper" }]', "card of the reserve"),
        (COMET + "reveal = [{ ring = true }]", "reveal.0.ring: the ring"),
        (COMET + "bought = [{ trash_self = true }]", "only a card trashes itself"),
        (COMET + "bought = [{ acquire = 3 }]", "for ever"),
        (COMET + 'agent = [{ per = { of = "places" }, draw = 1 }]', "multiplies only"),
        (
            COMET + 'agent = [{ when = { of = "influence" }, draw = 1 }]',
            "agent.0.when.faction: counting that needs a faction",
        ),
        (
            COMET + 'agent = [{ when = { of = "places", faction = "guild" }, draw = 1 }]',
            "not counted by faction",
        ),
        (COMET + "agent = [{ pay = { trash = true, discard = true }, draw = 1 }]", "at most one"),
        (COMET + "agent = [{ either = [{ draw = 1 }] }]", "two options"),
        (
            f'[[leaders]]\nid = "comet"\n{NAME}\ntitle = {{ es = "a", en = "b" }}\non = "intrigue"\n'
            "standing = [{ intrigues = 1 }]\nring = []",
            "for ever",
        ),
        (COMET + COMET, "already used"),
        ('remove = ["comet"]', "nothing with this id"),
        (
            f'[[intrigues]]\nid = "comet"\n{NAME}\ntiming = "endgame"\neffects = [{{ trash = 1 }}]',
            "plays itself",
        ),
        (
            f'[[conflicts]]\nid = "comet"\n{NAME}\nlevel = 2\nplace = "rostrum"\n'
            "first = []\nsecond = []\nthird = []",
            "with a toll",
        ),
    ],
)
def test_a_wrong_pack_is_refused_with_its_file_card_and_cause(tmp_path, text, cause):
    with pytest.raises(ContentError, match=r"mine\.toml: (\w+\.)?comet[.:]") as caught:
        Imperium.load_content(pack(tmp_path, text))
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('remove = ["last_harvest"]', "a game needs 4 conflicts of level 3, and this leaves 3"),
        ('remove = ["foldspace"]', "spaces.pilots_wharf.deals.0.effects.0.take: only a card of the reserve"),
        ('remove = ["guild"]', "tracks: a game needs all 4"),
        (COMET.replace("comet", "rostrum"), "cards.rostrum: its id is already"),
        ("[[cards]\n", "line 1"),
        ("[[carts]]\n", "unknown field `carts`"),
    ],
)
def test_a_pack_that_leaves_no_game_is_refused(tmp_path, text, cause):
    with pytest.raises(ContentError, match=tmp_path.name) as caught:
        Imperium.load_content(pack(tmp_path, text))
    assert cause in str(caught.value)


def test_a_pack_must_be_a_folder_with_toml_in_it(tmp_path):
    with pytest.raises(ContentError, match=r"no \.toml"):
        Imperium.load_content(tmp_path)
    with pytest.raises(ContentError, match="not a folder"):
        Imperium.load_content(tmp_path / "missing")
