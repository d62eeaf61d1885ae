import json
import random
import re
from dataclasses import replace
from html import unescape

import pytest

from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.engine.codec import canonical
from astrolabio.engine.progress import called_off
from astrolabio.games.imperium.content.types import Art
from astrolabio.games.imperium.content.vocabulary import GAINS, Cost, Effect, Multiplier, Tally
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Resolve, Reveal, SendAgent, TakeBack
from astrolabio.games.imperium.screen import glyphs
from astrolabio.games.imperium.terms import Ask
from astrolabio.widgets import Page
from astrolabio.widgets.rules_pages import chapters, render_chapter
from astrolabio.widgets.screen import screen_of
from tests.games.imperium.helpers import ANYWHERE, BLUFF, CATALOG, FILLER, GAME, THRONE, Position, fight

SCREEN = screen_of(GAME)


def drawn(match, viewer=0, picks="", language="en"):
    return SCREEN.board(Page.of_match(match, viewer, language, picks))


def moves_on(html):
    return {canonical(json.loads(unescape(move))) for move in re.findall(r'data-move="([^"]+)"', html)}


def picks_for(move):
    if isinstance(move, SendAgent):
        return f"card={move.card}&space={move.space}&deal={move.deal}"
    return f"{'buy' if isinstance(move, Buy) else 'intrigue'}={move.card}"


def words(html, start, end):
    return " ".join(
        unescape(re.sub(r"<[^>]*>", "", html[html.index(start) :].split(">", 1)[1].split(end)[0])).split()
    )


def on_space(html, space):
    return words(html, f'id="space-{space}"', "</a>")


def tag(html, name):
    return unescape(re.search(rf'<[^<]* id="{name}"[^>]*>', html)[0])


def test_picking_a_card_lights_the_spaces_that_it_reaches_and_the_others_say_why():
    position = Position().visit("rostrum").deal(1, "house_guard", FILLER).give(1, solari=4)
    html = drawn(position.match, 1, "card=house_guard")
    lit = set(re.findall(r'id="space-(\w+)" class="[^"]*\blit', html))
    assert lit == {"reckoning_room", "general_levy"}
    assert "Player 1 already has an agent" in on_space(html, "rostrum")
    assert "It costs 5 solari and you have 4" in on_space(html, "life_seat")
    assert "No card in your hand has the City icon" in on_space(html, "port_zenith")


def test_picking_a_space_first_lights_the_cards_that_reach_it():
    html = drawn(Position().deal(0, "house_guard", "sand_trail").match, picks="space=rostrum")
    assert re.findall(r'id="hand-\d-(\w+)" class="[^"]*\blit', html) == ["house_guard"]


def test_the_exchange_offers_each_deal_that_can_be_paid():
    match, picks = Position().give(spice=3).match, f"card={ANYWHERE}&space=exchange"
    assert re.findall(r'id="deal-(\d)"', drawn(match, picks=picks)) == ["0", "1"]
    pages = [drawn(match, picks=f"{picks}&deal={deal}") for deal in range(4)]
    offered = [canonical(SendAgent(ANYWHERE, "exchange", n)) in moves_on(pages[n]) for n in range(4)]
    assert offered == [True, True, False, False]


def test_a_reveal_shows_its_totals_and_what_is_affordable():
    html = drawn(Position().deal(0, FILLER, "duellist").play(Reveal()).match)
    totals = re.search(r'class="totals">(.*?)Buy from', html, re.DOTALL)[1]
    assert re.findall(r'aria-label="([^"]+)"', totals) == ["3 persuasion", "3 swords"]
    assert re.findall(r'aria-label="Buy (.*?) for', html) == ["Tracker", "Confessor", "Arrakis Liaison"]


def test_a_rivals_sheet_shows_discards_and_no_intrigue_except_to_the_master():
    match = Position().deal(1, ANYWHERE, discards=["sapper"], intrigues=["turncoat"]).match
    assert "Sapper" in drawn(match, 0, "sheet=1")
    assert "Turncoat" not in drawn(match, 0, "sheet=1")
    assert "Turncoat" in drawn(match, "master", "sheet=1")


def test_the_tie_for_an_alliance_is_put_by_name():
    position = Position().deal(0, ANYWHERE, intrigues=["turncoat"])
    for seat in range(3):
        position.give(seat, throne=4)
    position.board.alliances[THRONE] = 0
    html = drawn(position.play(PlayIntrigue("turncoat")).answer(faction=THRONE).match)
    assert re.findall(r">\s*(Player \d)\s*</button>", html) == ["Player 2", "Player 3"]


@pytest.mark.parametrize(("players", "language"), [(2, "es"), (4, "en")])
def test_every_choice_has_a_control_all_through_a_game(players, language):
    match, luck = Match.new("imperium", players, 5), random.Random(5)
    junk = "card=%00&space=nowhere&sheet=-1", "sheet=2", "sheet=legend&space=exchange", "sheet=intrigues"
    while match.outcome is None:
        seat = match.waiting_for[0]
        choices = match.choices(seat)
        if luck.random() < 0.25:
            page = Page.of_match(match, seat, language)
            assert SCREEN.wanted(page)
            # Of two effects that ask the same thing, the second is put once the first is answered.
            steps = page.view.turn.steps
            repeats = [m for m in choices if isinstance(m, Resolve) and steps[m.step] in steps[: m.step]]
            by_picks = [m for m in choices if isinstance(m, SendAgent | Buy | PlayIntrigue)]
            others = {canonical(m) for m in choices if m not in by_picks and m not in repeats}
            assert moves_on(SCREEN.board(page)) == others
            for move in luck.sample(by_picks, min(1, len(by_picks))):
                assert canonical(move) in moves_on(drawn(match, seat, picks_for(move), language))
        if luck.random() < 0.05:
            assert not moves_on(
                drawn(match, luck.choice(["spectator", "master"]), luck.choice(junk), language)
            )
            assert not moves_on(SCREEN.board(replace(Page.of_match(match, seat, language), choices=())))
        match.play(seat, match.hint(seat))
    assert "podium" in drawn(match, "spectator", language=language)


def test_every_word_of_the_vocabulary_and_every_art_has_a_picture():
    odd = {"influence": THRONE, "take": "foldspace", "either": (Effect(water=1), Effect(spice=1))}
    used = [glyph for gain in GAINS for glyph in glyphs.of_gains(Effect(**{gain: odd.get(gain, 2)}))]
    used += [glyph for tally in Tally for glyph in glyphs.of_count(Multiplier(tally, THRONE))]
    used += glyphs.of_goods(Cost(*[1] * len(Cost.__struct_fields__)))
    pictures = {glyph.picture for glyph in used} - {"", THRONE}
    assert pictures <= set(glyphs.PICTURES)
    sprite = set(re.findall(r'<symbol id="imp-([\w-]+)"', drawn(Position().match)))
    assert {*glyphs.PICTURES, *(f"art-{art}" for art in Art)} <= sprite


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_rules_pages_show_every_piece(language):
    html = "".join(render_chapter(GAME, chapter, language) for chapter in chapters(GAME, language))
    assert set(re.findall(r'id="piece-(\w+)"', html)) == set(CATALOG.names) - set(CATALOG.tracks)
    assert "house-rule" in html


@pytest.mark.parametrize(("language", "players"), [("es", 4), ("en", 2)])
def test_every_choice_of_a_bots_game_has_an_instruction(language, players):
    match = Match.new("imperium", players, 1)
    while match.outcome is None:
        seat = match.waiting_for[0]
        page = Page.of_match(match, seat, language)
        assert not any(set("{_") & set(SCREEN.describe_move(move, page)) for move in page.choices)
        match.play(seat, match.hint(seat))


def test_a_suggestion_says_which_deal_to_strike():
    page = Page.of_match(Position().match, 0, "es")
    said = SCREEN.describe_move(SendAgent("sand_trail", "exchange", 1), page)
    assert said == "Juega Senda de arena y paga 3 de especia en Lonja"


@pytest.mark.parametrize(
    ("viewer", "shown"), [(Onlooker.MASTER, True), (Onlooker.SPECTATOR, False), (1, False)]
)
def test_the_master_and_nobody_else_watches_the_hand_of_the_seat_in_turn(viewer, shown):
    html = drawn(Position().deal(0, "blood_oath", intrigues=["armed_peace"]).match, viewer)
    assert ("Blood Oath" in html, "Armed Peace" in html) == (shown, shown)


def test_a_reveal_tells_the_cards_that_count_from_those_that_went_with_agents():
    html = drawn(Position().deal(0, FILLER, "house_guard", in_play=["house_guard"]).play(Reveal()).match)
    assert re.findall(r'class="offer( played)?"[^>]*><span class="card[^>]*aria-label="(\w+)', html) == [
        ("", "Harangue"),
        ("", "House"),
        (" played", "House"),
    ]


def test_a_space_and_a_track_say_in_words_what_is_on_them():
    position = Position().give(guild=3).visit("pilots_wharf")
    position.board.piles["amber_flats"], position.board.control["amber_flats"] = 2, 1
    html = drawn(position.match, "spectator")
    assert "2 spice has piled up. Player 2 controls it." in on_space(html, "amber_flats")
    assert "Player 1 is there." in on_space(html, "pilots_wharf")
    assert "Player 1: 4. Player 2: 0. Player 3: 0. Player 1 holds the alliance." in html


def test_the_line_on_top_names_the_round():
    assert SCREEN.heading(Page.of_match(Position().match, 0, "es")) == "Ronda 1"


def test_a_game_that_the_master_calls_off_waits_for_nobody():
    page = replace(Page.of_match(Position().match, 1, "en"), choices=(), outcome=called_off([]))
    assert "is playing" not in SCREEN.board(page)
    assert not list(SCREEN.lessons(page))


def test_a_space_is_read_in_words_before_an_agent_goes_there():
    match = Position().match
    assert moves_on(drawn(match, picks=f"card={ANYWHERE}")) == {canonical(Reveal())}
    html = drawn(match, picks=f"card={ANYWHERE}&space=port_zenith")
    assert moves_on(html) == {canonical(Reveal()), canonical(SendAgent(ANYWHERE, "port_zenith"))}
    said = words(html, 'id="foreseen"', "</p>")
    assert "Player 1 draws 1 card." in said
    assert "You will not be able to take it back." in said
    assert "Harangue" not in said


def test_a_purchase_and_an_intrigue_are_read_in_words_before_they_are_played():
    match = Position().deal(0, FILLER, intrigues=["hidden_cache"]).play(Reveal()).match
    assert moves_on(drawn(match)) == {canonical(EndTurn()), canonical(TakeBack())}
    assert "Player 1 buys Tracker for 1." in words(drawn(match, picks="buy=tracker"), 'id="advice"', "</p>")
    assert "Then you decide (Buried Cache)" in drawn(match, picks="intrigue=hidden_cache")


def test_the_reveal_button_counts_the_leaders_persuasion():
    html = drawn(Position().deal(0, FILLER, "sand_trail").give(leader="leonor", guild=2).match)
    assert re.search(r'id="reveal".*?aria-label="([^"]+)"', html, re.DOTALL)[1] == "4 persuasion"


def test_ending_a_turn_that_could_still_buy_asks_first():
    assert "you have 2 persuasion left" in tag(
        drawn(Position().deal(0, FILLER).play(Reveal()).match), "end-turn"
    )


def test_the_end_turn_button_keeps_its_place_and_never_passes_in_combat():
    position = fight(1, 1, 0).deal(0, ANYWHERE, intrigues=[BLUFF])
    assert "data-why-not" in tag(drawn(position.match, 1), "end-turn")
    html = drawn(position.reveal_all().match)
    assert ("data-move" in tag(html, "end-turn"), "data-move" in tag(html, "pass")) == (False, True)


def test_the_combats_result_is_beside_the_hand_until_the_next_round_is_begun():
    position = fight(1, 2, 0).reveal_all()
    said = words(drawn(position.match, 1), 'id="combat-result"', "</summary>")
    assert said.startswith(
        "Player 2 wins “Boundary Brawl”. Player 2 has strength 4 (2 × 2 + 0): first reward. Player 2 gains"
    )
    position.deal(1, ANYWHERE, ANYWHERE).send("rostrum")
    assert 'id="combat-result"' not in drawn(position.match, 1)


def test_the_final_count_says_where_the_points_came_from():
    position = fight(0, 1, 0, conflict="last_harvest").give(1, points=9, throne=4, guild=2)
    position.board.alliances[THRONE] = 1
    html = drawn(position.reveal_all().match)
    assert "Player 2 wins with 11 points." in html
    said = "2 from conflicts · 2 from friendly factions · 1 from alliances · 6 not itemised"
    assert words(html, 'class="sources"', "</small>") == said


@pytest.mark.parametrize("players", [2, 4])
def test_every_point_of_a_whole_game_has_its_source(players):
    match = Match.new("imperium", players, 7)
    while match.outcome is None:
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    assert "from conflicts" in drawn(match)
    assert "not itemised" not in drawn(match)
    assert not re.findall(
        r"\b(?:de el|a el|1 (?:punto|tropa|carta|espada)s)\b", " ".join(match.chronicle(0, "es"))
    )


def test_an_answer_of_an_earlier_turn_or_release_can_be_put_in_words():
    page = Page.of_match(Position().match, 0, "en")
    assert SCREEN.describe_move(Resolve(3, option=1), page) == "Resolve a waiting effect"
    named = Resolve(3, option=1, effect="hidden_cache.effects.0", ask=Ask.OPTION)
    assert SCREEN.describe_move(named, page) == "Buried Cache: Choose one. Answer “Gain 2 spice”"


@pytest.mark.parametrize(("points", "alerts"), [(9, 0), (10, 1)])
def test_everybody_is_warned_once_a_house_has_the_points_that_end_the_game(points, alerts):
    assert len(list(SCREEN.alerts(Page.of_match(Position().give(1, points=points).match, 0)))) == alerts
