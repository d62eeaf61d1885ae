"""Roles that a pack adds or repeats: several holders of one power, and roles with none."""

from collections import Counter

import pytest

from astrolabio import Match
from astrolabio.conformance import CHECKS, Trial
from astrolabio.engine import ContentError, Refusal
from astrolabio.games.retribution.events import SideSeen
from astrolabio.games.retribution.game import Retribution
from astrolabio.games.retribution.moves import Kill, Reorder, Shoot, Target
from astrolabio.games.retribution.rules.setup import new_player
from astrolabio.games.retribution.terms import Item
from astrolabio.widgets import Page
from astrolabio.widgets.screen import screen_of
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CHIEF,
    DESTROYER,
    DISMANTLER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    STOWAWAY,
    TRAITOR,
    night_one,
)

PACK = """
remove = ["dismantler", "collector"]

[[roles]]
id = "human"
name = { es = "Turista <b>" }
item = "tool"
copies = 2
always = true

[[roles]]
id = "bodyguard"
name = { es = "Escolta" }
text = { es = "Vela por alguien." }
power = "protector"
free_uses = 1
cost = 6
always = true

[[roles]]
id = "traitor"
name = { es = "Traidor" }
power = "traitor"
cost = 4
copies = 2

[[roles]]
id = "captain"
name = { es = "Capitana" }
power = "captain"
copies = 2
always = true
"""


def game_of(folder, pack):
    (folder / "roles.toml").write_text(pack, encoding="utf-8")
    return Retribution(Retribution.load_content(folder))


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return game_of(tmp_path_factory.mktemp("pack"), PACK)


@pytest.fixture(scope="module")
def trial(game):
    return Trial(game, 13, seed=1)


def twice(power, second=DISMANTLER):
    """Night 1, with another holder of that power in the seat `second`."""
    v = night_one()
    room = v[second].room
    v.state.players[second] = new_player(second, GAME.catalog.roles[power], None)
    v[second].room = room
    return v


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_a_pack_with_new_and_repeated_roles_conforms(trial, check):
    check(trial)


def test_each_copy_is_dealt_with_its_own_item_uses_and_cost(game):
    players = Match.new(game, 13, 3).state.players
    dealt = Counter(player.role for player in players)
    assert [dealt[role] for role in ("human", "bodyguard", "protector", "traitor", "captain")] == [
        2,
        1,
        1,
        2,
        2,
    ]
    assert all(p.power is None and Item.TOOL in p.items for p in players if p.role == "human")
    assert [(p.power, p.free_uses, p.cost) for p in players if p.role == "bodyguard"] == [("protector", 1, 6)]
    assert [(p.vote, p.cards) for p in players if p.role == "captain"] == [(24, 1), (24, 1)]
    assert sum(player.cards for player in players) == 3


def test_a_role_is_shown_by_its_own_name_as_text_in_the_one_language_that_it_has(game):
    match = Match.new(game, 13, 3)
    seat = next(player.seat for player in match.state.players if player.role == "human")
    assert "Turista &lt;b&gt;" in screen_of(game).board(Page.of_match(match, seat, "en", "tab=role"))


def test_a_host_picks_among_the_packs_optional_roles(game):
    assert "dismantler" not in screen_of(game).option_choices("roles", game, game.voice("es"))
    with pytest.raises(Refusal, match="not a role that can be picked"):
        Match.new(game, 13, 3, {"roles": ["dismantler"]})


def test_two_protectors_each_guard_their_own():
    v = twice("protector").play(PROTECTOR, Target(LUCKY)).play(DISMANTLER, Target(SEER))
    assert v.play(DESTROYER, Kill(LUCKY)).play(ASSASSIN, Shoot(SEER)).dawn().dead == []


def test_two_stowaways_block_at_the_same_time():
    v = twice("stowaway").play(STOWAWAY, Target(DISMANTLER)).play(DISMANTLER, Target(DESTROYER))
    assert v.play(DESTROYER, Kill(LUCKY)).dawn().dead == []
    assert set(v.state.hidden.blocked) == {DISMANTLER, DESTROYER}


def test_two_radiologists_each_hear_their_own_answer():
    v = twice("side_radiologist").play(SEER, Target(LUCKY)).play(DISMANTLER, Target(DESTROYER)).dawn()
    assert [[seen.alien for seen in v.told(seat, SideSeen)] for seat in (SEER, DISMANTLER)] == [
        [False],
        [True],
    ]


def test_of_two_chiefs_the_higher_on_the_list_has_the_last_word():
    v, backwards = twice("personnel_chief"), tuple(reversed(ALL))
    v.play(CHIEF, Reorder(backwards)).play(DISMANTLER, Reorder((1, 0, *range(2, 20)))).dawn()
    assert v.match.view(DISMANTLER).personnel == backwards


def test_a_second_traitor_joins_and_does_not_take_the_first_for_an_alien():
    v = twice("traitor").dawn().vote(DESTROYER, [TRAITOR, DISMANTLER]).vote(LUCKY, [0, 1, 2]).dusk()
    assert {TRAITOR, DISMANTLER} <= set(v.state.team.members)
    assert {found.subject for found in v[DISMANTLER].findings if found.alien} == set(ALIENS)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('power = "wizard"', "extra: .*wizard"),
        ("cost = 3", "extra.cost: It has no power that is paid"),
        ('power = "captain"\ncopies = 3', "At most 3 cards"),
        ("copies = 20\nalways = true", "No table of 8 to 20 can be dealt"),
    ],
)
def test_a_role_that_cannot_be_played_is_refused_with_the_cause(tmp_path, fields, cause):
    with pytest.raises(ContentError, match=cause):
        game_of(tmp_path, f'[[roles]]\nid = "extra"\nname.es = "Extra"\n{fields}')
