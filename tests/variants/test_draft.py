import msgspec
from msgspec.structs import replace

from astrolabio.engine import Text
from astrolabio.variants.differences import differences
from astrolabio.variants.draft import Draft, Scraps
from astrolabio.variants.shapes import Part, data_of
from tests.variants.toy import OWN, Card, Cards, Gain, Suit, Take, labels, voice

SPY = Part("cards", "spy")


def new_draft():
    return Draft(Cards, OWN, Scraps(), "es")


def stored_and_read(draft):
    scraps = msgspec.json.decode(msgspec.json.encode(draft.scraps()), type=Scraps)
    return Draft(Cards, draft.content, scraps, "es")


def test_a_form_that_does_not_fit_is_kept_as_typed_and_leaves_the_content_alone():
    draft = new_draft()
    draft.put_typed(SPY, {"name": {"es": "Espía doble"}, "cost": "tres"}, data_of(OWN))
    draft = stored_and_read(draft)
    assert draft.content == OWN
    assert draft.shown()["cards"][0] == {"id": "spy", "name": {"es": "Espía doble"}, "cost": "tres"}
    assert [problem.path for problem in draft.problems()] == [("cards", "spy", "cost")]
    draft.put_typed(SPY, {"name": {"es": "Espía doble"}, "cost": 3}, data_of(OWN))
    assert (draft.content.cards[0].cost, draft.problems()) == (3, [])


def test_a_changed_text_loses_its_stale_translation_and_regains_it_if_typed_back():
    draft = new_draft()
    draft.put_typed(SPY, {"name": {"es": "Bruja"}}, data_of(OWN))
    assert draft.content.cards[0].name.in_("en") == "Bruja"
    draft.put_typed(SPY, {"name": {"es": "Espía "}}, data_of(OWN))
    assert draft.content.cards[0].name == Text("Espía", "Spy")


def test_a_new_entry_gets_an_id_of_its_own_from_any_name():
    draft = new_draft()
    names = ("¡Año 3000!", "Spy", "龍", "Deal")
    assert [draft.add("cards", name, {}).entry for name in names] == ["ano_3000", "spy_2", "new", "deal_2"]


def test_an_entry_that_waits_for_room_comes_in_when_another_is_removed():
    draft = new_draft()
    for name in "abc":
        draft.add("cards", name, {})
    assert [problem.cause.code for problem in draft.problems()] == ["type.too_many"]
    draft.remove(SPY)
    assert ([card.id for card in draft.content.cards], draft.problems()) == (["miner", "a", "b", "c"], [])
    assert stored_and_read(draft).removed[SPY]["cost"] == 2


def test_a_flaw_of_the_games_leads_to_its_field():
    draft = new_draft()
    draft.put(SPY, {"id": "spy", "name": {"es": "Espía"}, "effects": [{"type": "take", "card": "spy"}]})
    [problem] = draft.problems()
    assert labels().problem(problem) == "Cards › Spy › Effects › 1 › Card: It takes itself"


def test_differences_name_what_was_added_removed_and_changed():
    witch = Card("witch", Text("Bruja"), suit=Suit.SUN, effects=(Gain(3), Take("spy")))
    deal = replace(OWN.deal, weights={Suit.SUN: 4, Suit.MOON: 2})
    content = replace(OWN, cards=(replace(OWN.cards[0], cost=5), witch), deal=deal)
    assert [(one.title, one.how, list(one.details)) for one in differences(OWN, content, voice())] == [
        ("Spy", "changed", [("Cost", "2", "5")]),
        ("Bruja", "added", [("Suit", "", "Sun"), ("Effects", "", "Gain (Coins: 3); Take (Card: Spy)")]),
        ("Miner", "removed", []),
        ("Deal", "changed", [("Weights › Sun", "1", "4")]),
    ]
