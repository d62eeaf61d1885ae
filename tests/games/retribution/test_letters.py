"""What the desk gives a forum's máster to post and to send."""

from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.forum.markup.writers import Format, write
from astrolabio.games.retribution.corrections import DeclareDead, Nature, Part, Recast, SetNextMission
from astrolabio.games.retribution.moves import Kill, Target
from astrolabio.games.retribution.terms import Cause, Item
from astrolabio.widgets import Page
from astrolabio.widgets.exports import Unsent, exports_of
from tests.games.retribution.helpers import (
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    COLLECTOR,
    GAME,
    LUCKY,
    SEER,
    SOLDIER,
    Voyage,
    night_one,
)
from tests.games.retribution.ours import Destination

EXPORTS = exports_of(GAME)


def unsent(match, viewer, sent):
    events = [told.event for told in match.events(viewer)][sent:]
    return Unsent("Now", events, [event for event in events if not event.in_thread], first=not sent)


def messages(match, seat, sent=0):
    due = EXPORTS.private_messages(Page.of_match(match, seat, "en"), unsent(match, seat, sent))
    return [(write(one.document, Format.PLAIN), one.together) for one in due]


def after(voyage, seats, act):
    sent = {seat: len(voyage.match.events(seat)) for seat in seats}
    act()
    return [messages(voyage.match, seat, sent[seat]) for seat in seats]


def post(match, sent=0):
    page = Page.of_match(match, Onlooker.SPECTATOR, "en")
    document = EXPORTS.public_post(page, unsent(match, Onlooker.SPECTATOR, sent))
    return document and write(document, Format.PLAIN)


def cast(*parts):
    match = Match.new(GAME, 20, 1)
    match.correct(Recast(parts))
    return match


def test_a_role_card_gives_the_role_the_side_and_what_is_held():
    ((card, together),) = messages(cast(Part(0, "side_radiologist", Nature.HUMAN)), 0)
    assert not together
    for words in ("Radiologist I: Each night", "with the crew", "Items: Alignment Scanner", "1 of 1; then ½"):
        assert words in card


def test_the_aliens_get_one_message_together_and_nothing_of_a_deal_that_was_replaced():
    former = Match.new(GAME, 20, 1).state.team.members
    aliens = [seat for seat in range(20) if seat not in former][:3]
    match = cast(*(Part(seat, nature=Nature.ALIEN) for seat in aliens))
    (shared,) = {messages(match, seat)[1] for seat in aliens}
    assert shared[1]
    assert all(f"Player {seat + 1}:" in shared[0] for seat in aliens)
    for seat in former:
        ((card, _),) = messages(match, seat)
        assert not any(word in card for word in ("Xeno Team:", "Assassin", "Destroyer", "Technophobe"))


def test_only_the_personnel_chief_is_sent_the_list():
    match = Voyage().match
    assert [
        "Personnel list: Player 1, Player 2" in messages(match, seat)[0][0] for seat in (CHIEF, SEER)
    ] == [True, False]


def test_at_dawn_a_room_shares_one_message_and_results_go_apart():
    v = night_one().play(SEER, Target(ASSASSIN))
    seer, lucky = after(v, (SEER, LUCKY), lambda: v.dawn(hangar=[SEER, LUCKY], mission=Destination.AID))
    assert seer[1:] == lucky
    assert lucky[0][1]
    assert all(
        words in lucky[0][0] for words in ("Player 3 and Player 17", "work or sabotage", "repair the hull")
    )
    assert "Player 7" in seer[0][0]
    assert "Alien" in seer[0][0]


def test_the_bridge_is_told_what_it_votes_on():
    v = night_one()
    ((room, _),) = after(v, [CAPTAIN], lambda: v.dawn(bridge=[CAPTAIN]))[0]
    voice = GAME.voice("en")
    assert all(voice.name("destination", offer) in room for offer in v.board.offers)
    assert "engine room" not in room


def test_only_the_collector_hears_what_a_corpse_holds():
    v = night_one()
    v[SOLDIER].items = (Item.TOOL,)
    collector, lucky = after(v, (COLLECTOR, LUCKY), lambda: v.match.correct(DeclareDead(SOLDIER, Cause.SHOT)))
    assert ("Player 5 you can collect: a Tool" in collector[0][0], lucky) == (True, [])


def test_votes_alone_make_no_post():
    v = Voyage().dawn()
    sent = len(v.match.events(Onlooker.SPECTATOR))
    assert post(v.vote(4, [0, 1]).match, sent) is None


def test_a_course_that_she_has_replaced_is_not_posted():
    match = Match.new(GAME, 20, 1)
    match.correct(SetNextMission(Destination.VATS))
    match.correct(SetNextMission(Destination.AID))
    assert ("Salmuera" in post(match), "Posta Nueve" in post(match)) == (False, True)


def test_the_count_and_the_summary_are_at_hand_and_name_no_role_of_anybody():
    v = night_one().play(ASSASSIN, Kill(LUCKY)).dawn().vote(4, [0, 1])
    documents = EXPORTS.at_hand(Page.of_match(v.match, Onlooker.SPECTATOR, "en"))
    count, summary = (write(documents[id_], Format.PLAIN) for id_ in ("count", "summary"))
    assert "Player 5 (2): Player 1, Player 2" in count
    (death,) = (line for line in summary.splitlines() if "Player 17" in line)
    assert death.split()[-3:] == ["Night", "1", "murdered"]
    assert summary.count("Lucky One") == 1
