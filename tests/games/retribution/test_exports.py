from astrolabio.engine import Onlooker
from astrolabio.forum.markup.writers import Format, write
from astrolabio.games.retribution.moves import DamageHull, Kill
from astrolabio.widgets import Page
from astrolabio.widgets.exports import exports_of
from tests.games.retribution.helpers import DESTROYER, GAME, LUCKY, Voyage, day_two, night_one

EXPORTS = exports_of(GAME)


def copies(voyage, viewer, key=None):
    public, own = (Page.of_match(voyage.match, each, "en") for each in (Onlooker.SPECTATOR, viewer))
    key = key or EXPORTS.usual_episode(list(EXPORTS.episodes(own)), own)
    return {each.id: write(each.document, Format.BBCODE) for each in EXPORTS.everything(public, own, key)}


def a_day_with_votes():
    voyage = Voyage().dawn()
    voyage.vote(7, [0])
    voyage.vote(4, [1, 2, 7, *range(8, 19)])
    return voyage


def test_a_vote_count_lists_each_target_with_its_total_and_voters_and_then_the_silent():
    lines = copies(a_day_with_votes(), 0)["count"].splitlines()
    voters = ", ".join(f"Player {number}" for number in (2, 3, *range(8, 20)))
    assert lines[2:8] == [
        "[list]",
        f"[*][b]Player 5 (14):[/b] {voters}",
        "[*][b]Player 8 (1):[/b] Player 1",
        "[/list]",
        "",
        "[b]Not voting (5):[/b] Player 4, Player 5, Player 6, Player 7, Player 20",
    ]


def test_the_final_count_of_a_day_can_be_copied_later():
    voyage = a_day_with_votes()
    while not voyage.board.night:
        voyage.match.expire()
    count = copies(voyage, 0)["count"]
    assert "Final vote count, day 1" in count
    assert "[b]Player 5 (14):[/b]" in count
    assert "The vote falls on Player 5." in count


def test_r24_nothing_private_is_exported_before_the_end():
    voyage = a_day_with_votes()
    passer_by = copies(voyage, Onlooker.SPECTATOR)
    assert passer_by.keys() == {"news", "count", "standings", "board"}
    for viewer in (*range(20), Onlooker.MASTER):
        assert copies(voyage, viewer) == passer_by
        own = Page.of_match(voyage.match, viewer)
        assert EXPORTS.picture_for("own_board", own, own) is None


def test_r24_ends_with_the_game():
    voyage = a_day_with_votes()
    while voyage.match.outcome is None:
        voyage.match.expire()
    final, voice = copies(voyage, 0, "setup"), GAME.voice("en", voyage.match.view())
    assert "report" in final
    assert voice.name("role", voyage[0].role) in final["standings"]


def test_at_dawn_the_news_opens_with_what_happened_in_the_night():
    voyage = night_one().play(DESTROYER, Kill(LUCKY), DamageHull()).dawn()
    news = copies(voyage, Onlooker.SPECTATOR)["news"]
    assert "Day 2" in news.splitlines()[0]
    assert all(fact in news for fact in ("Player 17", "18"))
    assert list(EXPORTS.episodes(Page.of_match(voyage.match, 0))) == ["day-1", "day-2"]


def test_a_days_news_leaves_the_changes_of_vote_to_the_count():
    voyage = day_two().vote(7, [0]).vote(4, [0]).vote(5, [0])
    assert "votes for" not in copies(voyage, 0)["news"]
    assert "Player 6 (1)" in copies(voyage, 0)["count"]
