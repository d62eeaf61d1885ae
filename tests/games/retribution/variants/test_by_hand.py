"""What a variant leaves to the máster."""

import pytest

from astrolabio import Refusal
from astrolabio.engine import Onlooker
from astrolabio.engine.codec import plain
from astrolabio.forum.reading.orders import context_of, orders_of
from astrolabio.games.retribution.corrections import Resolve, Result
from astrolabio.games.retribution.events import Confided, MissionEnded, Proclaimed
from astrolabio.games.retribution.moves import Answer, OrderKind, Pledge, Request, Target, Withdraw
from astrolabio.games.retribution.refusals import Why
from astrolabio.widgets import Page, screen_of
from tests.games.retribution.helpers import ACCOUNTANT, ALL, CHIEF, DESTROYER, SEER, STOWAWAY, Voyage
from tests.games.retribution.variants.packs import BY_HAND


def omen(**rooms):
    return Voyage(game=BY_HAND).next_night().dawn("omen", "parley", **rooms)


def test_an_answer_reaches_the_master_and_no_other_player():
    v = omen().play(SEER, Answer("  Le doy\npan "))
    [matter] = v.match.view(Onlooker.MASTER).truth.open_matters
    assert [(reply.seat, reply.text) for reply in matter.replies if reply.text] == [(SEER, "Le doy pan")]
    v.dusk()
    assert "Le doy" not in str(plain([v.match.view(CHIEF), v.match.events(CHIEF)]))


def test_a_blank_or_endless_answer_is_refused_and_so_is_one_that_nothing_asks_for():
    assert omen().refusal(SEER, Answer(" ")) == Why.EMPTY_TEXT
    assert omen().refusal(SEER, Answer("a" * 501)) == Why.ANSWER_TOO_LONG
    assert omen().dusk().refusal(SEER, Answer("tarde")) == Why.NOTHING_TO_ANSWER


def test_the_game_goes_on_and_she_resolves_it_later_and_only_once():
    v = omen().play(SEER, Answer("Nada")).dusk()
    assert (v.board.night, v.board.hull) == (True, 20)
    v.match.correct(Resolve("incident-day-2", Result.FAILURE, "El cuervo grazna"))
    assert (v.board.hull, v.announced(Proclaimed)) == (17, [Proclaimed("El cuervo grazna")])
    with pytest.raises(Refusal):
        v.match.correct(Resolve("incident-day-2", Result.FAILURE))


def test_resolving_it_before_the_close_takes_the_pledges_and_ends_the_answers():
    v = omen()
    v[SEER].pieces = 3
    v.play(SEER, Pledge(2)).match.correct(Resolve("incident-day-2"))
    assert (v[SEER].pieces, v.refusal(SEER, Pledge(1))) == (1, Why.SETTLED)
    assert (v.dusk()[SEER].pieces, v.state.hidden.docket) == (1, ())


def test_a_mission_s_whisper_and_effects_are_for_its_team():
    v = omen(hangar=[CHIEF]).play(CHIEF, Answer("Nos rendimos"))
    v.match.correct(Resolve("mission-day-2", Result.FAILURE, whisper="Es una trampa"))
    assert [seat for seat in ALL if v.told(seat, Confided)] == [CHIEF]
    assert (v.dead, v.dusk().announced(MissionEnded)) == ([CHIEF], [MissionEnded("parley", False)])


def test_a_power_is_paid_for_at_the_close_after_its_free_uses_unless_it_is_blocked():
    v = Voyage(game=BY_HAND).play(ACCOUNTANT, Request("¿Quién?")).dawn()
    assert v.refusal(SEER, Request("Yo también")) == Why.NOT_YOUR_POWER
    v.play(ACCOUNTANT, Request("¿Dónde?")).dusk()
    v.play(ACCOUNTANT, Request("¿Cuándo?")).play(STOWAWAY, Target(ACCOUNTANT)).dawn()
    assert [matter.replies[0].text for matter in v.state.hidden.docket] == ["¿Quién?", "¿Dónde?"]
    assert v[ACCOUNTANT].vote == 6


def test_a_power_used_by_night_cannot_be_resolved_before_the_stowaway_has_had_her_turn():
    v = Voyage(game=BY_HAND).play(ACCOUNTANT, Request("¿Quién?"))
    [matter] = screen_of(BY_HAND).awaited(Page.of_match(v.match, Onlooker.MASTER, "es"))
    assert "se resuelve al amanecer" in matter.not_yet
    with pytest.raises(Refusal) as refusal:
        v.match.correct(Resolve(matter.given["matter"], whisper="Ana"))
    assert refusal.value.code == Why.WAIT_FOR_DAWN

    v.play(STOWAWAY, Target(ACCOUNTANT)).dawn()
    assert (v.state.hidden.docket, v.told(ACCOUNTANT, Confided)) == ((), [])


def test_the_screen_has_a_box_for_each_and_shows_her_text_as_text():
    match = omen().play(ACCOUNTANT, Answer("</textarea>")).match
    pages = (Page.of_match(match, ACCOUNTANT, "es", f"tab={tab}") for tab in ("today", "orders"))
    drawn = "".join(map(screen_of(BY_HAND).board, pages))
    assert all(
        part in drawn for part in ("order-answer", "order-request", "Presagio &lt;b&gt;", "&lt;/textarea")
    )


def test_her_console_lists_each_matter_with_its_answers():
    v = omen().play(SEER, Answer("Pan")).play(ACCOUNTANT, Request("¿Quién?"))
    event, power = screen_of(BY_HAND).awaited(Page.of_match(v.match, Onlooker.MASTER, "es"))
    assert (event.lines[0], event.given) == ("Jugador 3: «Pan»", {"matter": "incident-day-2"})
    assert power.lines == ["Jugador 9: «¿Quién?»"]
    assert not list(screen_of(BY_HAND).awaited(Page.of_match(v.match, SEER, "es")))


def test_bots_pass():
    v = omen(hangar=[DESTROYER])
    while not v.board.night and not v.ending:
        v.play(seat := v.match.waiting_for[0], v.match.hint(seat))
    replies = [reply for matter in v.state.hidden.docket for reply in matter.replies]
    assert {(reply.text, reply.stance, reply.pieces) for reply in replies} == {("", None, 0), ("", "work", 0)}


@pytest.mark.parametrize(
    ("message", "move"),
    [
        ("Hola!\nRespuesta: voy al hangar, y voto a Ana", Answer("voy al hangar, y voto a Ana")),
        ("Mi respuesta:\nle doy pan", Answer("le doy pan")),
        ("[b]Poder:[/b] ¿mató Ana?", Request("¿mató Ana?")),
        ("Retiro mi respuesta", Withdraw(OrderKind.ANSWER)),
        ("I withdraw my request", Withdraw(OrderKind.REQUEST)),
    ],
)
def test_what_follows_the_label_is_the_player_s_own_and_is_not_read_as_orders(message, move):
    context = context_of(
        BY_HAND, omen().state, ACCOUNTANT, "es", ["Ana", *(f"Socio {n}" for n in "BCDEFGHIJKLMNOPQRST")]
    )
    orders = orders_of(BY_HAND)
    cleans = [one.clean for one in orders.understand(message, context) if hasattr(one, "clean")]
    assert [orders.moves(clean, context) for clean in cleans] == [[move]]
