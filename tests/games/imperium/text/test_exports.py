from xml.etree import ElementTree

from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.engine.codec import clone
from astrolabio.forum.markup.writers import Format, write
from astrolabio.widgets import Page
from astrolabio.widgets.exports import exports_of


def in_round_two():
    match = Match.new("imperium", 3, seed=2)
    while match.view().round < 2:
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    return match


def test_the_news_go_by_rounds_and_the_report_adds_my_cards():
    match = in_round_two()
    exports, own = exports_of(match.game), Page.of_match(match, 1, "en")
    episodes = exports.episodes(own)
    assert [episode.title for episode in episodes.values()] == ["Setup", "Round 1", "Round 2"]
    assert [event for episode in episodes.values() for event in episode.events] == [
        t.event for t in own.events
    ]
    report = write(exports.report(own, episodes["round-2"]), Format.PLAIN)
    hand = next(line for line in report.splitlines() if line.startswith("- Hand:"))
    assert len(match.state.hands[1].cards) >= 5
    assert all(own.voice.name("piece", card) in hand for card in match.state.hands[1].cards)


def test_the_standings_go_by_points_and_then_by_spice():
    state = clone(in_round_two().state)
    for house, (points, spice) in zip(state.houses, [(3, 9), (5, 0), (5, 1)], strict=True):
        house.points, house.spice = points, spice
    page = Page.of_match(Match.new("imperium", 3, position=state), Onlooker.SPECTATOR, "en")
    rows = exports_of(page.game).standings(page).blocks[0].rows
    assert [(row[0], row[2], row[3]) for row in rows] == [
        ("Player 3", 5, 1),
        ("Player 2", 5, 0),
        ("Player 1", 3, 9),
    ]


def test_a_name_stays_text_in_the_picture():
    page = Page.of_match(in_round_two(), 0, "en")
    page.voice.namers["seat"] = lambda seat: '<b>&"Ana'
    picture = ElementTree.fromstring(exports_of(page.game).picture(page))
    assert '<b>&"Ana' in picture.itertext()
