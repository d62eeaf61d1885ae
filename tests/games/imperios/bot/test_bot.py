"""The heuristic bot."""

import pytest

from astrolabio import Match
from astrolabio.engine import Sight
from astrolabio.games.imperios.events import ActionResolved, AllianceBegan, Negotiated, Stage
from astrolabio.games.imperios.moves import (
    Accept,
    Colonize,
    Decline,
    OfferAlliance,
    OfferTrade,
    Produce,
    SetOrders,
    action_of,
)
from astrolabio.games.imperios.terms import Goods, Pact
from astrolabio.lab.simulation import Job, play_out, simulate
from tests.games.imperios.helpers import (
    GAME,
    NIDO,
    OSERA,
    SAILS,
    TRIKK,
    URSA,
    YERMO,
    galaxy,
    match_from,
    play,
)


def reaction(state, seat):
    return GAME.reaction(Sight(GAME, state, seat, 0, 0))


def test_it_beats_the_random_bot_nine_times_in_ten():
    summary = simulate(Job(game="imperios", players=2, matches=30, bots=("heuristic", "random"), seed=1))
    assert summary.wins_by_bot["heuristic"] >= 27


def test_it_explores_colonises_researches_spies_fights_defends_allies_and_trades():
    events = []
    for seed in range(3):
        match = Match.new(GAME, 4, seed)
        play_out(match, ["heuristic"] * 4)
        events += [told.event for told in match.events("master")]
    done = {action_of(e.order) for e in events if isinstance(e, ActionResolved) and e.result == "success"}
    assert done >= {"explore", "colonize", "research", "spy", "invade", "bombard", "defend", "commerce"}
    assert any(isinstance(event, AllianceBegan) for event in events)
    assert any(isinstance(event, Negotiated) and event.stage is Stage.DELIVERED for event in events)


def test_a_hint_completes_a_players_own_list(state):
    match = match_from(state)
    match.play(TRIKK, Produce(NIDO))
    hinted = match.hint(TRIKK).orders
    assert (hinted[0], len(hinted)) == (Produce(NIDO), 3)


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        (OfferTrade(URSA, Goods(3)), Accept),
        (OfferTrade(URSA, Goods(advances=("sails",)), Goods(2)), Accept),
        (OfferTrade(URSA, asks=Goods(3)), Decline),
        (OfferTrade(URSA, Goods(8), Goods(planets=(OSERA,))), Decline),
        (OfferTrade(URSA, Goods(advances=("sails",)), Goods(7)), Decline),
        (OfferAlliance(URSA, Pact.MILITAR), Accept),
    ],
)
def test_once_ready_it_still_answers_offers_on_their_merits(offer, answer):
    state = galaxy(third=True, contact=True)
    state.empires[TRIKK].advances, state.empires[URSA].ready = [SAILS], True
    assert reaction(state, URSA) is None
    play(state, TRIKK, offer)
    assert reaction(state, URSA) == answer(TRIKK, 1)


def test_it_does_not_ally_with_its_only_rival():
    state = galaxy(contact=True)
    play(state, TRIKK, OfferAlliance(URSA, Pact.MILITAR))
    assert reaction(state, URSA) == Decline(TRIKK, 1)


def test_every_hint_has_a_reason_in_both_languages():
    match, codes = Match.new(GAME, 4, 2, {"turn_limit": 12}), set()
    while match.outcome is None:
        seat = match.waiting_for[0]
        move = match.hint(seat)
        reason = GAME.reason_for(Sight(GAME, match.state, seat, 0, 0), move)
        for language in ("es", "en"):
            voice = GAME.voice(language, match.view(seat))
            assert voice.say(f"hint.{reason.code}", **reason.facts).endswith(".")
        codes.add(reason.code)
        match.play(seat, move)
    assert codes >= {"choose_race", "explore", "colonize", "invade", "ready", "offer_alliance"}


def test_a_hint_gives_the_chance_of_its_first_order(state):
    # Adaptabilidad 0, +1 for the home world and -1 for Yermo, against 1 and +1 for five cells: 15 in 81.
    reason = GAME.reason_for(Sight(GAME, state, TRIKK, 0, 0), SetOrders((Colonize(NIDO, YERMO),)))
    assert (reason.code, reason.facts["chance"]) == ("colonize", 19)
