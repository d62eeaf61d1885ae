"""The real games at the desk: a thread's votes, brought dice, and seats that take turns."""

import pytest

from astrolabio.engine import Onlooker
from astrolabio.engine.records.verify import Verdict, verify
from astrolabio.forum.reading.signups import SignUp
from astrolabio.tables.console import ending, phases
from astrolabio.tables.desk.incoming import settling
from astrolabio.tables.desk.incoming.lines import Wait
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.models import PastedPost
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.records import record_of
from astrolabio.tables.store.storage import history, runner_of
from tests.browser.desk import bots_orders
from tests.tables.desk.helpers import CREW, AtDesk, thread_page
from tests.tables.helpers import refused

FIRST, LAST = PastedPost.Bound.FIRST, PastedPost.Bound.LAST


@pytest.fixture
def day(site_db):
    desk = AtDesk("retribution", [*CREW[:-1], SignUp("Omar", ("el Capi",))])
    desk.close()
    return desk


def votes(desk):
    cast = runner_of(desk.table).view(Onlooker.SPECTATOR).board.votes
    return {CREW[voter]: CREW[target] for voter, target in enumerate(cast) if target is not None}


def test_each_players_last_vote_stands_in_whatever_order_the_pages_come(day):
    day.thread(("Ana", "Voto: el Capi"), ("Eva", "Retiro mi voto"), first=20)
    day.play()
    day.thread(("Ana", "Voto: Eva"), ("Eva", "Voto: Ana"), ("Gael", "Voto a Brunp"), ("Gael", "Voto: Lola"))
    assert day.waits() == [(4, None)]
    day.play()
    assert votes(day) == {"Ana": "Omar", "Gael": "Lola"}


def test_a_post_whose_date_was_changed_stays_where_its_page_has_it(day):
    moved = thread_page([("Ana", "Voto: Eva")], 40) + thread_page([("Ana", "Voto: Lola")], 11)
    day.paste(html=moved, in_thread=True)
    day.play()
    assert votes(day) == {"Ana": "Lola"}


def test_a_doubtful_last_vote_leaves_the_one_before_it_standing_until_it_is_settled(day):
    day.thread(("Gael", "Voto: Lola"), ("Gael", "Voto a Brunp"))
    day.play()
    assert votes(day) == {"Gael": "Lola"}
    ((post, (line,)),) = [(one.id, one.lines) for one in day.tray.questions]
    day.do(settling.settle, post, line.key, line.guesses[0])
    day.play()
    assert votes(day) == {"Gael": "Bruno"}


def test_only_votes_are_read_in_the_thread_unless_she_asks_for_more(day):
    day.thread(("Ana", "Estoy listo"), ("Curioso", "Qué partida"))
    assert day.waits() == []
    day.do(settling.read_as_orders, day.tray.thread[0].pk)
    day.play()
    assert 0 not in runner_of(day.table).prompt.must


def test_only_the_posts_between_her_marks_count(day):
    day.thread(("Ana", "Voto: Eva"), ("Eva", "Voto: Ana"), ("Lola", "Voto: Ana"), ("Eva", "Voto: Gael"))
    posts = day.tray.thread
    day.do(settling.mark, posts[1].pk, FIRST)
    day.do(settling.mark, posts[2].pk, LAST)
    day.play()
    assert votes(day) == {"Eva": "Ana", "Lola": "Ana"}
    with refused(Why.PLAYED_OUTSIDE):
        day.do(settling.mark, posts[2].pk, FIRST)


def test_yesterdays_posts_on_todays_page_do_not_count_again(day):
    page = [(name, "Voto: Omar") for name in CREW[:7]] + [("Ana", "Voto: Eva")]
    day.thread(*page)
    day.do(settling.mark, day.tray.thread[6].pk, LAST)
    day.play()
    day.close()
    day.close()
    day.thread(*page, ("Eva", "Voto: Ana"))
    assert day.waits() == [(3, None)]
    day.do(phases.rewind, "day-1", keep_dice=True)
    day.play()
    assert votes(day) == dict.fromkeys(CREW[:7], "Omar")


def test_an_edit_is_pointed_out_and_changes_no_vote(day):
    day.thread(("Ana", "Voto: Eva"))
    day.thread(("Ana", "Voto: Lola", True))
    day.play()
    assert [(post.edited, post.edited_text) for post in day.tray.thread] == [(True, "Voto: Lola")]
    assert votes(day) == {"Ana": "Eva"}


def galaxy(**settings):
    desk = AtDesk("imperios", CREW[:2], **settings)
    desk.close()
    desk.inbox(("Ana", "Comercio (dados: + + + +)"))
    return desk


def rolled(desk):
    rolls = [getattr(told.event, "roll", None) for told in history(desk.table, 0) if told.phase == "orders-1"]
    return next(roll for roll in rolls if roll).dice


def test_brought_dice_are_a_doubt_at_a_table_that_does_not_take_them(site_db):
    assert galaxy().waits() == [(0, Wait.DOUBT)]


def test_brought_dice_are_marked_are_used_and_leave_a_record_that_verifies(site_db):
    desk = galaxy(brought_dice=True)
    assert [line.dice for line in desk.tray.rehearsed.messages[0].lines] == ["+4"]
    for _ in range(2):
        desk.do(phases.rewind, "orders-1", keep_dice=False)
        assert desk.table.brought_dice == []
        desk.play()
        desk.close()
        assert rolled(desk) == 4
    desk.do(ending.end_game, [])
    assert verify(game_of(desk.table), record_of(desk.table)).verdict is Verdict.OK


@pytest.mark.parametrize("game", ["spacefactions", "imperium"])
def test_turns_that_are_pasted_together_are_played_one_after_another(site_db, game):
    desk = AtDesk(game, CREW[:3])
    for batch in range(3):
        runner, turns = runner_of(desk.table), []
        for _ in range(3):
            seat = runner.prompt.must[0]
            turns.append((CREW[seat], "<br>".join(clean for _, clean in bots_orders(runner, seat, CREW))))
        desk.inbox(*turns, first=10 + 3 * batch)
        assert desk.play() == 3
        assert runner_of(desk.table).state == runner.state


def test_a_message_that_comes_before_its_turn_waits_for_it(site_db):
    desk = AtDesk("spacefactions", CREW[:2])
    runner = runner_of(desk.table)

    def turn():
        seat = runner.prompt.must[0]
        return seat, "\n".join(clean for _, clean in bots_orders(runner, seat, CREW))

    for _ in range(2):
        desk.type(*turn())
    desk.play()
    first, second = turn(), turn()
    desk.type(*second)
    assert desk.waits() == [(second[0], Wait.TURN)]
    desk.type(*first)
    assert desk.play() == 2
