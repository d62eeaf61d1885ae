import html
import re
from dataclasses import replace

import pytest

from astrolabio import Match
from astrolabio.engine import LANGUAGES, Dice, Log, Onlooker, Refusal
from astrolabio.engine.codec import clone, members, tag_of
from astrolabio.engine.inputs import read_move
from astrolabio.engine.progress import called_off
from astrolabio.games.retribution.moves import (
    Bid,
    Claim,
    GiveCard,
    GiveItem,
    GivePieces,
    Go,
    Kill,
    ListRoles,
    NameSuccessor,
    Ready,
    Reorder,
    Target,
)
from astrolabio.games.retribution.state import Guess
from astrolabio.games.retribution.terms import Assertion, Gene, Item, Power, Room
from astrolabio.games.retribution.text.wording import vote_value
from astrolabio.lab.simulation import play_out
from astrolabio.widgets import Page, Picks, screen_of
from astrolabio.widgets.rules_pages import chapters, render_chapter
from tests.games.retribution.helpers import (
    CAPTAIN,
    CHIEF,
    DESTROYER,
    DISMANTLER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)
from tests.games.retribution.ours import Destination, IncidentKind

SCREEN = screen_of(GAME)
TABS = ("orders", "today", "role", "items", "crew", "notebook", "diary", "story", "junk")
# Only a variant has these: see variants/test_by_hand.py.
BY_HAND = {"answer", "request"}


def drawn(v, seat, tab="orders", language="en"):
    return str(SCREEN.board(Page.of_match(v.match, seat, language, f"tab={tab}")))


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def offered(markup):
    found = re.findall(r'data-move="([^"]*)"|<option value="(\{[^"]*)"(?! disabled| selected)', markup)
    return [read_move(GAME, html.unescape(button or option)) for button, option in found]


def form_move(v, seat, fields):
    return read_move(GAME, SCREEN.read_move(Picks(fields), Page.of_match(v.match, seat)))


@pytest.mark.parametrize(("players", "bot"), [(20, "heuristic"), (11, "random")])
def test_every_tab_draws_for_everybody_and_offers_only_moves_that_the_rules_accept(players, bot):
    match, turn = Match.new(GAME, players, 4), 0
    while True:
        for viewer in (*range(turn % 3, players, 3), *Onlooker):
            turn += 1
            page = Page.of_match(match, viewer, LANGUAGES[turn % 2], f"tab={TABS[turn % len(TABS)]}")
            markup = SCREEN.board(page) + SCREEN.above_composer(page)
            assert "None" not in text_of(markup)
            assert not offered(SCREEN.board(replace(page, choices=())))
            for move in offered(markup):
                GAME.apply(clone(match.state), viewer, move, Dice(0), Log())
        if match.outcome:
            break
        play_out(match, [bot] * players, limit=45)
    page = Page.of_match(match, 0)
    assert all(text_of(SCREEN.thread_entry(told.event, page)) for told in match.events())


def moments():
    night = day_two(locked=()).vote(SEER, [CAPTAIN]).dusk().play(LUCKY, Ready())
    night.state.team.list_unlocked, night[DISMANTLER].items, night[DISMANTLER].pieces = (
        True,
        (Item.SHIELD,),
        9,
    )
    alone = night_one().play(DESTROYER, Kill(TRAITOR)).next_night().leave_only(TRAITOR, SEER, LUCKY)
    bomb = night_one()
    bomb.state.hidden.bombs = (Room.STORES,)
    market = day_two(IncidentKind.MARKET, Destination.JUNKYARD, bridge=[CAPTAIN], hangar=[SEER])
    return night, alone, bomb.dawn(), market.vote(LUCKY, [SEER])


def test_every_kind_of_move_has_a_control():
    markup = "".join(
        drawn(v, seat, tab)
        for v in moments()
        for seat in v.board.living
        for tab in ("orders", "today", "items")
    )
    tags = {tag_of(move) for move in offered(markup)} | set(re.findall(r'name="type" value="(\w+)"', markup))
    gifts = {"give_item", "give_pieces", "give_card"}
    assert tags == {tag_of(kind) for kind in members(GAME.move_type)} - gifts - BY_HAND | {"give"}


def test_the_reminder_lists_what_has_not_been_sent():
    v = Voyage()
    assert "Not sent yet: a room, your X-ray and your card's successor." in text_of(drawn(v, SEER))
    v.play(SEER, Go(Room.STORES), Target(LUCKY), NameSuccessor(LUCKY))
    assert "Not sent yet" not in drawn(v, SEER)
    assert "Not sent yet: your vote." in text_of(drawn(v.dawn(), SEER))


def test_the_role_card_says_what_the_next_use_costs():
    v = Voyage()
    assert "It costs you no vote." in drawn(v, SEER, "role")
    v.play(SEER, Target(LUCKY)).next_night()
    assert "It costs ½ of a vote for good: yours would be down to ½." in drawn(v, SEER, "role")


def test_what_is_not_legal_says_why():
    assert 'data-why-not="There is a lock on the engine room.' in drawn(Voyage(), SEER)
    assert 'data-why-not="That takes 7 pieces, and you have 0."' in drawn(Voyage(), SEER, "items")


def test_the_live_count_lists_totals_and_voters_and_then_those_who_have_not_voted():
    v = day_two().leave_only(0, 1, 2, 3, DESTROYER).vote(3, [0]).vote(0, [1, 2])
    count = text_of(SCREEN.above_composer(Page.of_match(v.match, Onlooker.SPECTATOR, "en")))
    assert count.replace(" ,", ",").endswith(
        "Player 1 2 Player 2, Player 3 Player 4 1 Player 1 Not voting: Player 4 and Player 8."
    )


def test_the_full_story_opens_only_at_the_end():
    v = night_one().play(DESTROYER, Kill(LUCKY)).play(PROTECTOR, Target(LUCKY)).dawn()
    secrets = ("Destroyer Alien", "Player 8 tries to murder Player 17.", "Protection saves Player 17.")
    assert not any(secret in drawn(v, Onlooker.SPECTATOR, "story") for secret in secrets)
    v.board.parsecs = 99
    v.dusk()
    assert all(secret in drawn(v, Onlooker.SPECTATOR, "story") for secret in secrets)


@pytest.mark.parametrize("viewer", [0, Onlooker.SPECTATOR])
def test_a_game_that_was_called_off_tells_who_was_who(viewer):
    match = Match.new(GAME, 8, 1)
    page = replace(Page.of_match(match, viewer, "en"), choices=(), outcome=called_off([]))
    alien = next(player for player in match.state.players if player.strain is Gene.DESTROYER)
    assert f"Player {alien.seat + 1} Destroyer Alien" in text_of(SCREEN.board(page))


def test_the_console_speaks_to_its_player_and_names_the_latest_dead():
    v = night_one().play(DESTROYER, Kill(LUCKY)).dawn(stores=[SEER, CHIEF])
    v[SEER].pieces = 4
    v.play(SEER, GivePieces(CHIEF, 1))
    assert "You give 1 piece to Player 2." in text_of(drawn(v, SEER))
    assert "Player 3 gives you 1 piece." in text_of(drawn(v, CHIEF, "diary"))
    assert "Latest deaths: Player 17 (murdered)" in text_of(drawn(v, CHIEF))
    assert "Latest deaths" not in drawn(v.dusk().dawn(), CHIEF)


def test_the_plan_says_in_words_who_is_known_to_be_in_each_room():
    v = day_two(stores=[SEER, CHIEF], hangar=[LUCKY])
    assert re.findall(r"Inside: ([^.]*)\.</title>", drawn(v, SEER)) == ["Player 2 and Player 3"]
    assert "Inside: Player 17." in drawn(v, Onlooker.MASTER)


@pytest.mark.parametrize(
    ("fields", "move"),
    [
        ("type=give&what=pieces&pieces=3&to=4", GivePieces(4, 3)),
        ("type=give&what=card&pieces=1&to=4", GiveCard(4)),
        ("type=give&what=tool&pieces=1&to=4", GiveItem(4, Item.TOOL)),
        ("type=claim&subject=4&what=alien", Claim(Assertion.ALIEN, 4)),
        ("type=claim&subject=4&what=role:medic", Claim(Assertion.ROLE, 4, Power.MEDIC)),
        ("type=bid&bids=&bids=2&bids=0", Bid((0, 2, 0))),
        ("type=list_roles&role-3=lucky&role-4=&role-99=medic", ListRoles((Guess(3, Power.LUCKY),))),
        ("type=reorder&seat=5&seat=6&seat=7&place-5=&place-6=&place-7=1", Reorder((7, 5, 6))),
        ("type=reorder&seat=5&seat=6&seat=7&place-5=2&now=on", Reorder((6, 5, 7), now=True)),
    ],
)
def test_forms_spell_their_moves(fields, move):
    assert form_move(Voyage(), CHIEF, fields) == move


@pytest.mark.parametrize(
    "fields",
    [
        "",
        "type=give",
        "type=give&what=pieces&pieces=many&to=4",
        "type=claim&what=x&subject=1",
        "type=bid&bids=x",
        "type=give&what=tool&pieces=2&to=4",
        "type=reorder&seat=5&seat=6&place-5=1&place-6=1",
        "type=reorder&seat=5&seat=6&place-5=3",
        "type=reorder&seat=5&seat=6&place-5=x",
        "type=reorder&now=on" + "".join(f"&seat={seat}" for seat in range(20)),
    ],
)
def test_a_malformed_form_is_refused(fields):
    with pytest.raises(Refusal):
        form_move(Voyage(), CHIEF, fields)


def test_vote_values_read_as_exact_fractions():
    assert [vote_value(twelfths) for twelfths in (0, 3, 4, 5, 12, 21, 17)] == [
        "0",
        "¼",
        "⅓",
        "5/12",
        "1",
        "1¾",
        "1 5/12",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_cards_wording_is_public_and_every_rule_link_leads_somewhere(language):
    pages = {
        chapter.slug: str(render_chapter(GAME, chapter, language)) for chapter in chapters(GAME, language)
    }
    voice = GAME.voice(language)
    assert all(role.text.in_(voice.language) in text_of(pages["roles"]) for role in GAME.content.roles)
    assert all(voice.say(f"gene.{gene}.card") in text_of(pages["aliens"]) for gene in Gene)
    markup = "".join(drawn(v, v.board.living[0], tab) for v in moments() for tab in TABS)
    for slug, anchor in set(re.findall(r'/rules/([\w-]+)/(?:#(\w+))?"', markup)):
        assert slug in pages
        assert not anchor or f'id="{anchor}"' in pages[slug]


def test_every_move_of_a_bots_game_and_every_choice_reads_as_an_instruction():
    match = Match.new(GAME, 20, 6)
    while match.outcome is None:
        seat = match.waiting_for[0]
        move = match.hint(seat)
        assert SCREEN.describe_move(move, Page.of_match(match, seat))
        match.play(seat, move)
    described = set()
    for v in moments():
        for seat in v.board.living:
            page = Page.of_match(v.match, seat, "en")
            described |= {
                type(move) for move in page.choices if "None" not in SCREEN.describe_move(move, page)
            }
    assert described == {kind for kind in members(GAME.move_type) if tag_of(kind) not in BY_HAND}
    assert (
        SCREEN.describe_move(Target(LUCKY), Page.of_match(Voyage().match, PROTECTOR))
        == "Protege a Jugador 17"
    )
