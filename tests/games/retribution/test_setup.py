import shutil

import pytest

from astrolabio import Match
from astrolabio.engine import ContentError, Refusal
from astrolabio.engine.formats.stored import upgraded
from astrolabio.games.retribution.game import Retribution
from astrolabio.games.retribution.terms import Gene, Power
from tests.games.retribution.helpers import GAME, Voyage

ALWAYS = {Power.CAPTAIN, Power.PERSONNEL_CHIEF, Power.SIDE_RADIOLOGIST, Power.PROTECTOR}


@pytest.mark.parametrize("players", range(8, 21))
def test_each_table_size_gets_its_roles_aliens_and_cards(players):
    match = Match.new(GAME, players, players)
    dealt = match.state.players
    roles = {player.role for player in dealt}
    assert len(roles) == players
    assert ALWAYS <= roles == set(match.view().board.roles)
    assert (Power.TRAITOR in roles) == (players >= 11)
    aliens = {Gene.DESTROYER, Gene.TECHNOPHOBE, *([Gene.ASSASSIN] if players >= 15 else [])}
    assert sorted(player.strain for player in dealt if player.strain) == sorted(aliens)
    assert not any(player.alien for player in dealt if player.power is Power.TRAITOR)
    assert sorted((player.power is Power.CAPTAIN, player.cards) for player in dealt if player.cards) == [
        (False, 1),
        (False, 1),
        (True, 1),
    ]


def test_the_full_game_starts_as_the_rulebook_says():
    board = Match.new(GAME, 20, 1).view().board
    assert (board.hull, board.distance, board.engines, board.roles) == (20, 100, 2, tuple(Power)[:20])


def test_the_host_picks_roles_as_far_as_there_are_seats():
    picked = ["soldier", "lucky", "medic", "stowaway"]
    assert set(Match.new(GAME, 8, 1, {"roles": picked}).view().board.roles) == ALWAYS | set(picked)
    with pytest.raises(Refusal, match="at most 4 roles"):
        Match.new(GAME, 8, 1, {"roles": [*picked, "collector"]})


def test_ranks_and_the_personnel_list_are_drawn_apart_from_roles():
    states = [Match.new(GAME, 8, seed).state for seed in range(80)]
    captains = [
        next(player.seat for player in state.players if player.power is Power.CAPTAIN) for state in states
    ]
    assert len({state.board.ranks[seat] for state, seat in zip(states, captains, strict=True)}) > 9
    assert (
        len({state.hidden.personnel.index(seat) for state, seat in zip(states, captains, strict=True)}) == 8
    )


FOLDER = Retribution.folder() / "content"


def pack_with(folder, file, old, new):
    (folder / file).write_text(
        (FOLDER / file).read_text(encoding="utf-8").replace(old, new), encoding="utf-8"
    )
    return folder


def test_a_pack_replaces_figures_but_not_those_of_the_full_table(tmp_path):
    pack = pack_with(tmp_path, "voyage.toml", "distance = 80", "distance = 33")
    assert Match.new("retribution", 19, 1, pack=pack).view().board.distance == 33
    assert Match.new("retribution", 20, 1, pack=pack).view().board.distance == 100


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("incidents.toml", "accuracy = 80", "accuracy = 180", "asteroids.*accuracy"),
        ("incidents.toml", 'type = "sweep"', 'type = "swoop"', "danger.*swoop"),
        ("incidents.toml", "rests = true", "rests = true\nsecret = true", "cannot be secret"),
        ("missions.toml", "fee = 3", "price = 3", "price"),
        ("voyage.toml", "from_players = 8", "from_players = 9", "no row for 8"),
        ("voyage.toml", ', en = "Cadet"', ', fr = "Cadet"', "fr"),
    ],
)
def test_a_wrong_pack_names_the_file_and_the_cause(tmp_path, file, old, new, cause):
    with pytest.raises(ContentError, match=f"{file}.*{cause}"):
        Retribution.load_content(pack_with(tmp_path, file, old, new))


def test_a_misnamed_file_is_not_ignored(tmp_path):
    shutil.copy(FOLDER / "voyage.toml", tmp_path / "journey.toml")
    with pytest.raises(
        ContentError, match=r"journey\.toml: unknown field .*use incidents, missions, .*voyage"
    ):
        Retribution.load_content(tmp_path)


@pytest.mark.parametrize(
    "move",
    [
        {"type": "reorder", "order": [0] * 21},
        {"type": "list_roles", "guesses": [{"seat": 0, "role": "medic"}] * 21},
        {"type": "bid", "bids": [0] * 7},
        {"type": "pledge", "pieces": 10**7},
        {"type": "hunt", "target": 0, "role": "x" * 41},
    ],
)
def test_a_move_past_its_bounds_is_not_even_read(move):
    assert Voyage().refusal(0, move) == "not_a_move"


def test_the_list_of_roles_has_a_bound_and_a_longer_one_of_format_1_still_opens():
    with pytest.raises(Refusal, match="20"):
        Match.new(GAME, 8, 1, {"roles": ["medic"] * 21})
    options = upgraded(GAME, "options", {"roles": ["medic", "lucky"] * 100}, 1)
    assert (options.roles, options.engines_wait) == (("medic", "lucky"), True)
