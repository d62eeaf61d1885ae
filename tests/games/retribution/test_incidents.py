import pytest

from astrolabio import Match
from astrolabio.engine import Dice, Log
from astrolabio.games.retribution.events import Declared, MarketClosed, RaidEnded, RocksPassed
from astrolabio.games.retribution.moves import Bid, GivePieces, Pledge, Search, TakeStance, Twist, Use, Vote
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.incidents.calendar import foretell
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Item, Room, Side
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    COLLECTOR,
    DESTROYER,
    DISMANTLER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    TECHNOPHOBE,
    day_two,
    night_one,
)
from tests.games.retribution.ours import Destination, IncidentKind, Stance


def twisted(v, side):
    return v.play(LUCKY, Twist(side)) if side else v


def take(v, stance, seats):
    for seat in seats:
        v.play(seat, TakeStance(stance))
    return v


def rich(v, pieces=10):
    for seat in ALL:
        v[seat].pieces = pieces
    return v


def test_about_two_days_in_three_have_an_event_and_the_hard_ones_come_later():
    days = []
    for seed in range(300):
        state = Match.new(GAME, 8, seed).state
        days += foretell(Scene(state, GAME.catalog, Dice(seed), Log()), 8)[:8]
    assert sum(day.kind is not None for day in days) / len(days) == pytest.approx(2 / 3, abs=0.04)
    assert {day.kind for day in days} == {None, *IncidentKind} - {IncidentKind.DANGER}
    assert not {day.kind for day in days if day.day < 3} & {IncidentKind.ASTEROIDS, IncidentKind.RAIDERS}


def test_the_away_team_takes_no_part():
    v = day_two(IncidentKind.HYPERSLEEP, Destination.JUNKYARD, hangar=[SEER])
    assert v.refusal(SEER, TakeStance(Stance.SLEEP)) == Why.AWAY
    assert (
        day_two(IncidentKind.HYPERSLEEP, hangar=[SEER])
        .play(SEER, TakeStance(Stance.SLEEP))
        .announced(Declared)
    )


def test_a_sleeper_has_no_vote_and_no_strike_and_gets_a_quarter_back():
    v = day_two(IncidentKind.HYPERSLEEP).vote(LUCKY)
    v[SEER].vote = 6
    take(v, Stance.SLEEP, [SEER, CHIEF])
    assert v.refusal(SEER, Vote(LUCKY)) == Why.ASLEEP
    while not v.board.night:
        v.match.expire()
    assert (v.board.verdicts[-1].votes[SEER], v.board.warned) == (None, ())
    assert (v[SEER].vote, v[CHIEF].vote) == (9, 12)


@pytest.mark.parametrize(("side", "parsecs"), [(None, 2), (Side.CREW, 4), (Side.XENO, 0)])
def test_eight_sleepers_add_parsecs(side, parsecs):
    v = take(twisted(day_two(IncidentKind.HYPERSLEEP), side), Stance.SLEEP, range(8))
    assert v.dusk().board.parsecs == 20 + parsecs


@pytest.mark.parametrize(
    ("side", "winner", "left"), [(None, CHIEF, 5), (Side.CREW, CHIEF, 7), (Side.XENO, TECHNOPHOBE, 6)]
)
def test_the_highest_sealed_bid_wins_and_ties_go_by_the_list(side, winner, left):
    v = rich(twisted(day_two(IncidentKind.MARKET), side))
    lots = v.board.incident.lots
    for seat, bid in ((COLLECTOR, 5), (CHIEF, 5), (TECHNOPHOBE, 4)):
        v.play(seat, Bid((0, bid, 0)))
    v.dusk()
    assert [(seat, v[seat].pieces, v[seat].items) for seat in ALL if v[seat].pieces != 10] == [
        (winner, left, (lots[1],))
    ]
    assert v.announced(MarketClosed) == [MarketClosed((lots[1],))]


def test_a_bid_is_void_without_the_pieces_or_a_free_hand():
    v = rich(day_two(IncidentKind.MARKET))
    assert v.refusal(CHIEF, Bid((5, 5, 1))) == Why.TOO_FEW_PIECES
    assert v.refusal(CHIEF, Bid((5, -1, 0))) == v.refusal(CHIEF, Bid((1,))) == Why.BAD_BIDS
    v.play(ASSASSIN, Bid((9, 0, 0))).play(CHIEF, Bid((8, 0, 0)), GivePieces(SEER, 3)).play(
        COLLECTOR, Bid((1, 0, 0))
    )
    assert v.dusk()[COLLECTOR].pieces == 9


@pytest.mark.parametrize(("side", "cured"), [(None, 2), (Side.CREW, 5)])
def test_five_pieces_cure_in_list_order_and_the_rest_lose_half_a_vote(side, cured):
    v = rich(twisted(day_two(IncidentKind.INFECTION), side))
    assert (v.board.incident.rooms, v.board.incident.patients) == ((Room.LOUNGE,), tuple(ALL))
    v.play(COLLECTOR, Pledge(3)).play(DISMANTLER, Pledge(2)).dusk()
    assert [seat for seat in ALL if v[seat].vote == v[seat].full_vote] == list(range(cured))
    assert (v[COLLECTOR].vote, v[COLLECTOR].pieces) == (6, 7)


def test_for_the_aliens_a_second_room_falls_ill_but_never_the_away_team():
    v = twisted(
        day_two(IncidentKind.INFECTION, Destination.JUNKYARD, stores=[SEER], hangar=[CHIEF]), Side.XENO
    )
    assert set(v.board.incident.rooms) == {Room.LOUNGE, Room.STORES}
    assert set(ALL) - set(v.board.incident.patients) == {CHIEF}


@pytest.mark.parametrize(
    ("side", "rockers", "steady"),
    [
        (None, 1, True),
        (None, 2, False),
        (Side.CREW, 2, True),
        (Side.CREW, 3, False),
        (Side.XENO, 0, True),
        (Side.XENO, 1, False),
    ],
)
def test_the_wormhole_gives_ten_parsecs_unless_enough_rock_the_ship(side, rockers, steady):
    v = take(twisted(day_two(IncidentKind.WORMHOLE), side), Stance.ENTER, [SEER])
    take(v, Stance.ROCK, ALIENS[:rockers]).dusk()
    assert (v.board.parsecs, v.board.hull) == ((30, 20) if steady else (15, 18))


def test_the_ship_enters_only_with_a_majority():
    v = take(take(day_two(IncidentKind.WORMHOLE), Stance.ENTER, [SEER]), Stance.STAY_OUT, [CHIEF])
    assert (take(v, Stance.ROCK, ALIENS).dusk().board.parsecs, v.board.hull) == (20, 20)


@pytest.mark.parametrize(("side", "damage"), [(None, 6), (Side.CREW, 4), (Side.XENO, 8)])
def test_each_unopposed_rock_deals_one(side, damage):
    assert twisted(day_two(IncidentKind.ASTEROIDS), side).dusk().board.hull == 20 - damage


def test_gunners_fire_twice_at_eighty_percent_or_miss_on_purpose_and_the_bridge_dodges_one():
    v = day_two(IncidentKind.ASTEROIDS, locked=(), weapons=[SEER, LUCKY, DESTROYER], bridge=[CAPTAIN])
    assert v.refusal(CHIEF, TakeStance(Stance.MISS)) == Why.NOT_ON_OFFER
    v.roll(gunnery=[80, 81, 1])
    take(v, Stance.MISS, [DESTROYER]).dusk()
    assert (v.announced(RocksPassed), v.board.hull) == ([RocksPassed(6, 3, 1)], 18)


def bombed(side=None, searchers=0, pieces=0):
    v = night_one()
    v[DESTROYER].items = (Item.BOMB,)
    v.play(DESTROYER, Use(Item.BOMB, room=Room.STORES)).dawn(IncidentKind.MARKET, stores=[PROTECTOR])
    for seat in range(searchers):
        v.play(seat, Search(Room.STORES))
    return twisted(rich(v), side).play(COLLECTOR, Search(Room.HANGAR), Pledge(pieces))


def test_a_bomb_is_used_at_night_and_cancels_the_next_days_event():
    v = bombed(searchers=3, pieces=5)
    assert v.board.incident.kind == IncidentKind.DANGER
    v[DESTROYER].items = (Item.BOMB,)
    assert v.refusal(DESTROYER, Use(Item.BOMB, room=Room.STORES)) == Why.NIGHT_ONLY
    assert v.dusk().dawn().board.incident is None


@pytest.mark.parametrize(
    ("side", "searchers", "pieces", "defused"),
    [
        (None, 3, 5, True),
        (None, 2, 9, False),
        (None, 4, 4, False),
        (Side.XENO, 3, 7, False),
        (Side.XENO, 3, 8, True),
    ],
)
def test_an_undefused_bomb_deals_six_and_kills_an_occupant_shielded_or_not(side, searchers, pieces, defused):
    v = bombed(side, searchers, pieces).play(PROTECTOR, Use(Item.SHIELD)).dusk()
    assert (v.board.hull, v.dead) == ((20, []) if defused else (14, [PROTECTOR]))


def test_for_the_crew_two_wrong_rooms_are_ruled_out():
    rooms = bombed(Side.CREW).board.incident.rooms
    assert len(set(rooms) - {Room.STORES}) == 2


def test_an_events_death_comes_before_the_lynching_and_the_votes_for_the_dead_stand():
    v = bombed().vote(PROTECTOR).vote(LUCKY, [SEER])
    while not v.board.night:
        v.match.expire()
    assert (v.dead, v.board.warned) == ([PROTECTOR], ())


# Twenty aboard make a strength of 17. The defence is 22, with the Soldado and the Asesino armed.
@pytest.mark.parametrize(
    ("side", "helpers", "hiders", "damage"),
    [
        (None, 0, 5, 0),
        (None, 0, 6, 1),
        (None, 3, 1, 2),
        (Side.CREW, 3, 2, 0),
        (Side.XENO, 0, 3, 1),
        (Side.XENO, 3, 6, 5),
    ],
)
def test_a_shortfall_against_the_raiders_is_damage_and_costs_half_the_pieces(side, helpers, hiders, damage):
    v = rich(twisted(day_two(IncidentKind.RAIDERS), side), 5)
    take(take(v, Stance.HELP_RAIDERS, range(helpers)), Stance.HIDE, range(8, 8 + hiders)).dusk()
    assert (v.board.hull, v[LUCKY].pieces) == (20 - damage, 3 if damage else 5)


def test_a_gunner_defends_for_three_and_the_away_team_neither_counts_nor_pays():
    v = rich(
        day_two(
            IncidentKind.RAIDERS, Destination.ASTRONOMER, locked=(), weapons=[CAPTAIN], hangar=[CHIEF, SEER]
        )
    )
    take(v, Stance.HIDE, range(8, 16)).dusk()
    assert v.announced(RaidEnded) == [RaidEnded(15, repelled=False)]
    assert (v.board.hull, v[SEER].pieces) == (19, 10)
