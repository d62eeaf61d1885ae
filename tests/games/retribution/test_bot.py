import pytest

from astrolabio import Match
from astrolabio.engine import Onlooker, Sight
from astrolabio.games.retribution.bot import debate
from astrolabio.games.retribution.bot.evidence import Ground
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import (
    Claim,
    Craft,
    Kill,
    OrderKind,
    Ready,
    Target,
    Use,
    Vote,
    Withdraw,
)
from astrolabio.games.retribution.state import Strike
from astrolabio.games.retribution.terms import Assertion, Ending, Item
from astrolabio.lab.simulation import play_out
from astrolabio.widgets.recap import recap_of
from tests.games.retribution.helpers import (
    ACCOUNTANT,
    ALL,
    APPRENTICE,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    SLIPPERY,
    SOLDIER,
    STOWAWAY,
    TECHNOPHOBE,
    TINKERER,
    TRAITOR,
    Voyage,
    day_two,
)


def react(match, seat):
    return GAME.reaction(Sight(GAME, match.state, seat, 0, 0))


def settle(match, bots):
    """As at a table: the bots play until ready, and then react until none has anything to add."""
    phase = match.prompt.id
    for _ in range(2000):
        if match.outcome or match.prompt.id != phase:
            return
        due = [(seat, match.hint(seat)) for seat in bots if seat in match.prompt.must][:1]
        due = due or [
            (seat, move) for seat in bots if seat in match.prompt.may and (move := react(match, seat))
        ]
        if not due:
            return
        match.play(*due[0])
    raise AssertionError("the bots never fall silent")


def turn_of(v, seat):
    moves = []
    while (move := v.match.hint(seat)) != Ready():
        moves.append(move)
        v.play(seat, move)
    return moves


@pytest.mark.parametrize("players", [8, 14, 20])
@pytest.mark.parametrize("bot", ["heuristic", "random"])
def test_matches_end_by_the_rules(players, bot):
    for seed in range(6):
        match = Match.new(GAME, players, seed)
        play_out(match, [bot] * players, limit=20_000)
        assert match.outcome.reason in tuple(Ending)


@pytest.mark.parametrize("seed", range(3))
def test_reactions_die_out_in_every_phase(seed):
    match = Match.new(GAME, 12, seed, {"night_thread": True})
    while match.outcome is None:
        settle(match, range(1, 12))
        if 0 in match.waiting_for:
            match.play(0, match.hint(0, "random"))
    assert match.outcome.reason in tuple(Ending)


def test_a_crew_bot_scans_reports_and_votes_on_what_it_found():
    v = Voyage().play(SEER, Target(DESTROYER)).dawn()
    moves = turn_of(v, SEER)
    assert Claim(Assertion.ALIEN, DESTROYER) in moves
    assert any(isinstance(move, Use) and move.item is Item.SIDE_SCANNER for move in moves)
    assert v[v.board.votes[SEER]].alien


def test_a_crew_bot_crafts_a_tool_and_repairs():
    v = day_two(locked=(), engines=[LUCKY])
    v[LUCKY].pieces = 4
    assert turn_of(v, LUCKY)[:2] == [Craft(Item.TOOL), Use(Item.TOOL)]


def test_bots_that_are_ready_still_weigh_a_report_that_a_role_backs():
    v, bots = day_two(), [SOLDIER, ACCOUNTANT, SLIPPERY, STOWAWAY]
    settle(v.match, bots)
    accused = next(
        seat for seat in (CAPTAIN, CHIEF, PROTECTOR, TINKERER, APPRENTICE) if seat not in v.board.votes
    )
    v.play(LUCKY, Claim(Assertion.ROLE, LUCKY, "side_radiologist"), Claim(Assertion.ALIEN, accused))
    settle(v.match, bots)
    assert [v.board.votes[seat] for seat in bots] == [accused] * 4


def suspicion(v, of, seen_by=SOLDIER):
    return Mind(v.match.view(seen_by), GAME.catalog).suspicion[of]


def test_a_bare_accusation_on_day_one_moves_nothing():
    assert suspicion(Voyage().dawn().play(LUCKY, Claim(Assertion.ALIEN, CHIEF), Vote(CHIEF)), CHIEF) == 0


def test_nor_does_it_once_its_maker_is_known_to_be_human():
    v = Voyage().play(ASSASSIN, Kill(LUCKY)).dawn().play(LUCKY, Claim(Assertion.ALIEN, CHIEF)).all_ready()
    assert (v.dead, suspicion(v, CHIEF)) == ([LUCKY], 0)


def test_who_has_been_right_is_believed_more():
    plain, proven = day_two(), day_two()
    for v in (plain, proven):
        v.board.exposed = (TECHNOPHOBE,)
    proven.play(LUCKY, Claim(Assertion.ALIEN, TECHNOPHOBE))
    for v in (plain, proven):
        v.play(LUCKY, Claim(Assertion.ALIEN, CHIEF))
    assert suspicion(proven, CHIEF) > suspicion(plain, CHIEF)


def test_who_accuses_their_accuser_is_believed_less():
    v = day_two().play(LUCKY, Claim(Assertion.ALIEN, CHIEF)).play(CHIEF, Claim(Assertion.ALIEN, LUCKY))
    assert suspicion(v, LUCKY) < suspicion(v, CHIEF) / 2


def test_a_proven_liar_pays_and_is_believed_no_more():
    v = day_two().play(LUCKY, Claim(Assertion.ALIEN, CHIEF), Claim(Assertion.ALIEN, CAPTAIN)).dusk()
    v.play(ASSASSIN, Kill(CHIEF)).dawn()
    assert suspicion(v, CAPTAIN) <= 0
    assert Vote(LUCKY) in turn_of(v, SOLDIER)


def test_the_true_radiologist_disputes_a_false_one():
    v = day_two().play(LUCKY, Claim(Assertion.ROLE, LUCKY, "side_radiologist"))
    v[SEER].items = ()
    moves = turn_of(v, SEER)
    assert Claim(Assertion.ROLE, SEER, "side_radiologist") in moves
    assert Vote(LUCKY) in moves


def test_a_hint_gives_the_clue_behind_its_vote():
    v = day_two().play(LUCKY, Claim(Assertion.ROLE, LUCKY, "side_radiologist"), Claim(Assertion.ALIEN, CHIEF))
    reason = GAME.reason_for(Sight(GAME, v.state, SOLDIER, 0, 0), Vote(CHIEF))
    assert (reason.code, reason.facts) == ("ground.reported", {"seat": CHIEF, "other": LUCKY})


def test_every_ground_can_be_said_and_every_telling_is_worded():
    voice = GAME.voice("en", day_two().match.view(0))
    assert all(voice.knows(f"talk.ground.{ground}.0") for ground in Ground)
    facts = {"seat": 1, "other": 2, "role": "medic", "room": "hangar", "item": "tool", "pieces": 2}
    for language in ("es", "en"):
        voice.language = language
        for key in (key for key in voice.phrases if key.startswith(("talk.", "hint."))):
            assert voice.say(key, items=("tool",), **facts)


def test_the_chart_follows_each_side_s_nearest_way_of_winning():
    v = day_two()
    v.board.hull, v.board.parsecs = 5, 10
    v.match.resign(ASSASSIN)
    crew, xeno = recap_of(GAME).scores(v.match.view(Onlooker.MASTER), GAME.voice("en"))
    assert (crew.value, xeno.value, TRAITOR in xeno.seats) == (25, 75, True)


def test_a_bot_turns_on_whoever_it_knows_to_be_lying():
    v = day_two().play(LUCKY, Claim(Assertion.ALIEN, ACCOUNTANT))
    assert Vote(LUCKY) in turn_of(v, ACCOUNTANT)


def test_an_accused_alien_denies_it_as_anybody_would():
    v = day_two().play(SEER, Claim(Assertion.ALIEN, DESTROYER))
    assert Claim(Assertion.SUSPECT, SEER) in turn_of(v, DESTROYER)


def test_alien_bots_kill_the_seer_and_leave_a_persons_orders_alone():
    v = (
        day_two()
        .play(
            SEER,
            Claim(Assertion.HUMAN, LUCKY),
            Claim(Assertion.HUMAN, CHIEF),
            Claim(Assertion.HUMAN, SOLDIER),
        )
        .dusk()
    )
    settle(v.match, [DESTROYER])
    assert v.state.team.kill == Strike(DESTROYER, SEER)
    v.play(TECHNOPHOBE, Withdraw(OrderKind.KILL))
    assert react(v.match, DESTROYER) is None


def test_an_alien_does_not_join_the_votes_that_stand_against_a_comrade_who_is_gone():
    v = day_two().vote(ASSASSIN, [seat for seat in ALL if seat != DESTROYER])
    v.match.resign(ASSASSIN)
    assert debate.vote(Mind(v.match.view(DESTROYER), GAME.catalog)).target in v.board.living
