import random

import pytest

from astrolabio import Match
from astrolabio.engine import Dice, Log
from astrolabio.engine.codec import clone
from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Resolve, Reveal, SendAgent, TakeBack
from astrolabio.games.imperium.screen.preview import preview
from tests.games.imperium.helpers import CATALOG, FILLER, GAME, Position

HIDDEN = events.CardsSeen | events.IntriguesSeen | events.LootSeen | events.RowRefilled


def foresee(match, move):
    seat = match.waiting_for[0]
    return preview(move, match.view(seat), CATALOG, can_take_back=TakeBack() in match.choices(seat))


def test_a_reveal_promises_what_the_leader_adds():
    position = Position().deal(0, FILLER, "sand_trail").give(leader="leonor", guild=2)
    assert foresee(position.match, Reveal()).house.persuasion == 4
    assert position.play(Reveal()).house().persuasion == 4


def test_a_reveal_that_draws_promises_only_what_is_sure_and_says_so():
    drawing = next(card for card in CATALOG.cards.values() if any(e.draw and not e.when for e in card.reveal))
    position = Position().deal(0, drawing.id)
    promised = foresee(position.match, Reveal())
    assert (promised.house.persuasion, promised.may_give_more, promised.final) == (
        drawing.persuasion,
        True,
        True,
    )
    assert position.play(Reveal()).house().persuasion == drawing.persuasion + 2


def assert_kept(promised, move, match):
    seat, state, log = match.waiting_for[0], clone(match.state), Log()
    turn = state.turn
    GAME.apply(state, seat, move, Dice("another"), log)
    happened = [entry.event for entry in log.entries if not isinstance(entry.event, HIDDEN)]
    house = state.houses[seat]
    if isinstance(move, EndTurn):
        # Later steps can add swords or fight the combat, so this is read from what the move itself told.
        before = match.state.houses[seat]
        troops = before.fighters + sum(e.troops for e in happened[:1] if move.troops)
        # After the last agent, the hand is revealed in the same step.
        shown = [e for e in promised.events if isinstance(e, events.Revealed | events.Gained) and e.swords]
        swords = before.swords + sum(event.swords for event in shown)
        assert promised.house.strength == (2 * troops + swords if troops else 0)
        assert promised.may_give_more or set(shown) <= set(happened)
        return
    assert promised.final == (TakeBack() not in GAME.choices(state, seat))
    if not promised.may_give_more:
        assert list(promised.events) == happened[: len(promised.events)]
    if state.turn is turn:
        sure, real = (promised.house.persuasion, promised.house.swords), (house.persuasion, house.swords)
        if promised.may_give_more:
            assert sure[0] <= real[0]
            assert sure[1] <= real[1]
        else:
            assert (sure, len(promised.events)) == (real, len(happened))
            asked = {(m.ask, m.effect) for m in GAME.choices(state, seat) if isinstance(m, Resolve)}
            assert {(question.ask, question.effect) for question in promised.questions} == asked


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_a_preview_promises_is_what_happens_all_through_a_game(players):
    checked = set()
    for seed in range(2):
        match, luck = Match.new("imperium", players, seed), random.Random(seed)
        while match.outcome is None:
            seat = match.waiting_for[0]
            choices = match.choices(seat)
            shown = [move for move in choices if isinstance(move, Reveal | Buy | PlayIntrigue)]
            shown += [move for move in choices if isinstance(move, EndTurn) and match.state.turn.space]
            placements = [move for move in choices if isinstance(move, SendAgent)]
            for move in shown + luck.sample(placements, min(3, len(placements))):
                promised = foresee(match, move)
                assert_kept(promised, move, match)
                checked.add((type(move), promised.final))
            match.play(seat, match.hint(seat) if luck.random() < 0.8 else luck.choice(choices))
    assert {(kind, final) for kind in (SendAgent, Buy, PlayIntrigue) for final in (True, False)} <= checked
