"""What was begun under a release goes on under today's code."""

from astrolabio import Match
from tests.released import visiting
from tests.released.comparing import differences
from tests.released.releases import assert_none, assert_verifies, each, each_release, each_table


@each_table("playing")
def test_a_running_game_plays_on_and_ends_with_a_record_that_verifies(release, name, site_of):
    site, table = site_of(release), release.tables[name]
    path, in_charge = f"/tables/{table['id']}", site[table["in_charge"]]

    def playing():
        return in_charge.get(path)["status"] == "playing"

    in_charge.submit(f"{path}/console/pause/", resume="on")
    _play(site, table, "first")
    # A table with a bot may now be waiting for it.
    for key in ("second", "third") if table["master"] else ():
        if playing():
            _play(site, table, key)
    if table["master"] and playing():
        in_charge.submit(f"{path}/console/rewind/", phase=table["past"][-1])
        assert in_charge.get(path)["prompt"].startswith(f"{table['past'][-1]}~")
        _play(site, table, "after the rewind")
    in_charge.submit(f"{path}/console/end/")
    assert_verifies(f"{release.name}/{name}", in_charge.get(f"{path}/record"))
    in_charge.page(f"{path}/")


@each_release
def test_a_table_that_waited_to_start_from_a_position_starts_from_it(release, site_of):
    site = site_of(release)
    _assert_starts_from_the_position(release, site, release.tables["imperios-awaiting-position"]["id"])


@each_release
def test_a_position_file_opens_the_galaxy_that_it_held(release, site_of):
    site, position = site_of(release), (release.folder / "position.toml").read_text(encoding="utf-8")
    _assert_starts_from_the_position(release, site, visiting.open_from_position(site["Member 0"], position))


@each_release
def test_a_gathering_table_starts_with_its_options(release, site_of):
    master, table = site_of(release)["Member 0"], release.tables["retribution-gathering"]["id"]
    master.post(f"/tables/{table}/start")
    master.submit(f"/tables/{table}/console/end/")
    record = master.get(f"/tables/{table}/record")
    chosen = {"players": 9, "options": {"night_thread": True, "roles": ["lucky", "medic"]}}
    assert_none(differences(chosen, record, "record"))
    assert_verifies(f"{release.name}/retribution-gathering", record)


@each("game", lambda release: release.known["packs"])
def test_a_pack_changes_what_it_changed_from_a_folder_and_from_the_backup(release, game, site_of):
    master, changes = site_of(release)["Member 0"], release.known["packs"][game]
    table = master.post("/tables", {"game": game, "role": "practice"})["id"]
    master.submit(f"/tables/{table}/console/end/")
    from_folder = Match.new(game, pack=release.folder / "packs" / game).record().content
    for content in (from_folder, master.get(f"/tables/{table}/record")["content"]):
        # Release 1 kept SpaceFactions' rows directly under `board`.
        facts = {fact.replace("rows=", "board=") for fact in visiting.facts_in(content)}
        assert set(changes["adds"]) - facts == set()
        assert set(changes["removes"]) & facts == set()


def _play(site, table, key):
    path = f"/tables/{table['id']}"
    states = ((site[name], site[name].get(path)) for name in table["players"])
    player, state = next((player, state) for player, state in states if state["my_turn"])
    move = player.get(f"{path}/hint")["move"]
    player.post(f"{path}/moves", {"move": move, "key": key, "seat": state["seat"], "prompt": state["prompt"]})


def _assert_starts_from_the_position(release, site, table):
    views, shapes = visiting.fill_and_look(site, table, site["Member 0"]), release.seen["shapes"]["imperios"]
    for who, then in release.seen["position"].items():
        assert_none(differences(then, views[who], f"{who}: view", shapes["view"], shapes["definitions"]))
