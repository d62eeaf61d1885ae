"""Games that give a secret away, each in its own way. Every one must fail, and say which secret and where."""

import importlib.util
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from astrolabio.conformance import CHECKS, NonConformance, Trial, secrecy
from astrolabio.engine import THREAD, Channel, Nothing, Onlooker, Refusal
from tests.toy.auction import Auction, Bid, Drew, Omen, Opened, Peek, Peeked, Why, rival_of

SECRECY_CHECKS = [check for check in CHECKS if check.__name__ in secrecy.__all__]


def example():
    file = Path(__file__).parents[2] / "examples" / "salvage" / "salvage" / "__init__.py"
    spec = importlib.util.spec_from_file_location("salvage_example", file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


salvage = example()


class AnnouncesTheCrewThatIsSent(salvage.Salvage):
    """With the very event that is meant to reveal it later."""

    def apply(self, state, seat, move, dice, log):
        super().apply(state, seat, move, dice, log)
        log.announce(salvage.Arrived(seat, move.crew))


class TellsTheCrewToTheNextSeat(salvage.Salvage):
    def apply(self, state, seat, move, dice, log):
        super().apply(state, seat, move, dice, log)
        log.tell((seat + 1) % len(state.captains), salvage.Arrived(seat, move.crew))


class AnnouncesTheLastWreckInSetup(salvage.Salvage):
    def setup(self, seats, options, dice, log):
        state = super().setup(seats, options, dice, log)
        log.announce(salvage.Arrived(0, state.wrecks[-1]))
        return state


class AnnouncesWhetherABidIsHigh(Auction):
    def after_a_bid(self, state, seat, bid, log):
        if bid.coins == 3:
            log.announce(Omen(0))


class TellsABidToOneSeatOnly(Auction):
    def after_a_bid(self, state, seat, bid, log):
        log.tell({seat, 0}, Opened(seat, bid.coins))


class AnnouncesAnEarlierBid(Auction):
    def apply(self, state, seat, move, dice, log):
        super().apply(state, seat, move, dice, log)
        if not isinstance(move, Bid):
            log.announce(Omen(sum(bid or 0 for bid in state.bids)))


class DealsTheFirstCardsToTheWrongSeat(Auction):
    def setup(self, seats, options, dice, log):
        state = super().setup(seats, options, dice, log)
        log.entries = [replace(entry, audience=(rival_of(state, entry.event.seat),)) for entry in log.entries]
        return state


class AnnouncesOneCardDeepInTheDeck(Auction):
    def setup(self, seats, options, dice, log):
        state = super().setup(seats, options, dice, log)
        log.announce(Peeked(state.deck[11]))
        return state


class TellsALaterCardToTheWrongSeat(Auction):
    """In a step that may reveal the deck, with an event that may."""

    def deal(self, state, seat, log):
        super().deal(state, seat, log)
        if len(state.hands[seat]) > 1:
            log.tell(rival_of(state, seat), Drew(seat, state.hands[seat][-1]))


class AnnouncesTheNextCardBesideAReveal(Auction):
    def close(self, state, dice, log):
        super().close(state, dice, log)
        log.announce(Omen(state.deck[-1]))


class AnnouncesARollThatItHasJustHidden(Auction):
    def close(self, state, dice, log):
        super().close(state, dice, log)
        log.announce(Omen(state.fate % 2))


class AnnouncesThePursesWhenTimeRunsOut(Auction):
    def expire(self, state, dice, log):
        log.announce(Omen(sum(state.purses)))
        super().expire(state, dice, log)


class AnnouncesSeatsInOrderOfWealth(Auction):
    def after_a_bid(self, state, seat, bid, log):
        for other in sorted(range(len(state.purses)), key=lambda other: -state.purses[other]):
            log.announce(Omen(other))


class ShowsSpectatorsAPurse(Auction):
    def view(self, state, viewer):
        view = super().view(state, viewer)
        return replace(view, purse=sum(state.purses)) if viewer is Onlooker.SPECTATOR else view


class OffersAPeekOnlyAtAHighCard(Auction):
    def choices(self, state, seat):
        return [move for move in super().choices(state, seat) if move != Peek() or state.deck[-1] > 25]


class TellsFateInARefusal(Auction):
    def apply(self, state, seat, move, dice, log):
        if move not in self.choices(state, seat):
            raise Refusal(Why.NO_SUCH_AMOUNT, fate=state.fate)
        super().apply(state, seat, move, dice, log)


class HasALongerClockForABadFate(Auction):
    def prompt(self, state):
        return replace(super().prompt(state), length=state.fate)


class ListsTheRichAsReadersOfAChannel(Auction):
    def channels(self, state, seat):
        rich = tuple(other for other, purse in enumerate(state.purses) if purse > 20)
        return [Channel(THREAD), Channel("club", rich)]


class MarksTheDoomedAsOut(Auction):
    def is_out(self, state, seat):
        return seat == state.fate % len(state.hands)

    def channels(self, state, seat):
        return [Channel(THREAD)]


class OffersTheHostACorrectionByFate(Auction):
    def host_corrections(self, state):
        return [Peek()] if state.fate > 3 else []


class KeepsFateInItsRedeal(Auction):
    def redeal(self, state, seat, dice):
        return replace(super().redeal(state, seat, dice), fate=state.fate)


def failures(rules, players, seed):
    trial, found = Trial(rules(Nothing()), players, seed), []
    for check in SECRECY_CHECKS:
        try:
            check(trial)
        except NonConformance as failure:
            found.append(str(failure))
    return found


@pytest.mark.parametrize("rules", [Auction, salvage.Salvage])
@pytest.mark.parametrize(("players", "seed"), [(2, 0), (3, 1), (4, 2)])
def test_an_honest_game_passes_with_its_peeks_open_payments_and_open_dice(rules, players, seed):
    assert failures(rules, players, seed) == []


@pytest.mark.parametrize(
    ("rules", "secret", "field"),
    [
        (AnnouncesTheCrewThatIsSent, "crews", ".sent"),
        (TellsTheCrewToTheNextSeat, "crews", ".sent"),
        (AnnouncesTheLastWreckInSetup, "wrecks", "state.wrecks["),
        (AnnouncesWhetherABidIsHigh, "bids", "state.bids["),
        (TellsABidToOneSeatOnly, "bids", "state.bids["),
        (AnnouncesAnEarlierBid, "bids", "Omen(number="),
        (DealsTheFirstCardsToTheWrongSeat, "hands", "state.hands["),
        (AnnouncesOneCardDeepInTheDeck, "deck", "Peeked(card="),
        (TellsALaterCardToTheWrongSeat, "deck", "state.hands["),
        (AnnouncesTheNextCardBesideAReveal, "deck", "state.deck["),
        (AnnouncesARollThatItHasJustHidden, "fate", "state.fate"),
        (AnnouncesThePursesWhenTimeRunsOut, "purses", "an expiry"),
        (AnnouncesSeatsInOrderOfWealth, "purses", "Omen(number="),
        (ShowsSpectatorsAPurse, "purses", "spectators' view.purse"),
        (OffersAPeekOnlyAtAHighCard, "deck", "choices["),
        (TellsFateInARefusal, "fate", "the answer to"),
        (HasALongerClockForABadFate, "fate", "prompt.length"),
        (ListsTheRichAsReadersOfAChannel, "purses", "channels[1].readers"),
        (MarksTheDoomedAsOut, "fate", "is_out["),
        (OffersTheHostACorrectionByFate, "fate", "host_corrections["),
        (KeepsFateInItsRedeal, "fate", "state.fate"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_leaky_game_fails_and_names_the_secret_and_the_field(rules, secret, field):
    found = failures(rules, players=3, seed=0)
    assert any(f"'{secret}'" in failure and field in failure for failure in found), found
