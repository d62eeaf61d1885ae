"""Fills a site, backs it up, and then notes what this release shows of that backup."""

import json
import lzma
import re
import shutil

from astrolabio import Match
from tests.released import visiting
from tests.released.maker import internals, scenes
from tests.released.maker.club import MASTER, PASSWORD, SPECTATOR, Club
from tests.released.maker.packs import write_packs
from tests.released.maker.rehearsals import SETUPS, Casting, plain, takes_of

RECORDS_PER_GAME = 8


def write_fixture(folder, data, scratch):
    write_packs(folder / "packs")
    club, records = Club(), {}
    scenes.addresses(club)
    for game in SETUPS:
        casting = Casting(takes_of(game))
        if game == "imperios":
            galaxy = _richest_galaxy(casting.takes)
        for name, take in _takes_for_tables(game, casting):
            scenes.rehearsed_game(club, name, take)
        records |= {
            f"{game}-record-{n + 1}": casting.pick().match().record() for n in range(RECORDS_PER_GAME)
        }
    (folder / "position.toml").write_text(position := internals.position_file(galaxy), encoding="utf-8")
    scenes.rewound_games(club)
    scenes.eventful_game(club)
    scenes.game_with_no_master(club)
    scenes.called_off_games(club)
    scenes.practice_game(club)
    scenes.guests_games(club)
    scenes.gathering_table(club)
    scenes.games_from_a_position(club, position, galaxy.players)
    # Last, since every table that starts from now on is played with them.
    shutil.copytree(folder / "packs", data / "packs")
    scenes.games_with_packs(club)

    known = _known(club, folder)
    internals.freeze_and_back_up(backup := scratch / "made")
    (folder / "site.xz").write_bytes(_compressed(backup.read_bytes()))
    (folder / "known.json").write_text(
        json.dumps(known, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )
    _pack(folder / "records.json.xz", plain(records | _unusual_records(folder, galaxy)))
    with visiting.restored(folder, known["people"], scratch) as site:
        _pack(folder / "seen.json.xz", _seen(site, known, position))


def _takes_for_tables(game, casting):
    for place, setup in enumerate(SETUPS[game]):
        for finished in (True, False) if place < 2 else (False,):
            take = casting.pick(lambda take, s=setup, f=finished: (take.setup, take.finished) == (s, f))
            yield f"{game}-{setup[0]}-{setup[1]}-{'finished' if finished else 'running'}", take
    for number, take in enumerate(casting.pick_for_missing_kinds(), 1):
        yield f"{game}-rarities-{number}", take


def _richest_galaxy(takes):
    """As orders open, which is the only moment that a position can hold."""
    early = [take for take in takes if take.setup[0] == 4 and len(take.actions) <= 75]
    sound = [take for take in early if not (take.finished or take.faulty)]
    match = max(sound, key=lambda take: sum(path.startswith("state.") for path in take.details)).match()
    match.expire()
    return match


def _unusual_records(folder, galaxy):
    loaded = internals.supplied_roll(phase="orders-1", purpose="initiative", values=(1, 1, 1, 1))
    matches = {
        f"{game}-record-pack": Match.new(game, seed=7, pack=folder / "packs" / game) for game in SETUPS
    }
    matches["imperios-record-position"] = Match.new("imperios", galaxy.players, 7, position=galaxy.state)
    matches["imperios-record-supplied-dice"] = Match.new("imperios", 2, 7, dice=[loaded])
    for match in matches.values():
        for _ in range(24):
            match.play(seat := match.waiting_for[0], match.hint(seat))
    return {name: match.record() for name, match in matches.items()}


def _known(club, folder):
    people = {
        name: {"token": member.token, "session": member.browser.cookies["sessionid"].value}
        for name, member in club.members.items()
    }
    return {
        "note": "These tokens, sessions and password are good only for this made-up site.",
        "people": people,
        "login": {"name": MASTER, "password": PASSWORD},
        "tables": {table.name: _described(table) for table in club.tables},
        "packs": {game: _what_the_pack_changes(game, folder / "packs" / game) for game in SETUPS},
        "kinds": {game: internals.kinds_of(game) for game in SETUPS},
        "happenings": internals.kinds_of_happening(),
    }


def _described(table):
    state, seats, phases = table.state(), sorted(table.seats), internals.phases_of(table.id)
    viewers = {"master": table.master.name} if table.master else {}
    viewers |= {f"seat {n}": table.seats[n].name for n in seats if table.seats[n] is not table.master}
    if table.club.members[SPECTATOR].browser.get(f"/tables/{table.id}/").status_code == 200:
        viewers["spectator"] = SPECTATOR
    return {
        "id": table.id,
        "game": state["game"],
        "status": state["status"],
        "master": table.master and table.master.name,
        "in_charge": (table.master or table.host).name,
        "players": [member.name for member in table.seats.values()],
        "viewers": viewers,
        "past": list(dict.fromkeys(phases[:1] + phases[len(phases) * 2 // 3 :][:1])),
    }


def _what_the_pack_changes(game, pack):
    own, packed = (visiting.facts_in(Match.new(game, pack=one).record().content) for one in (None, pack))
    return {"adds": sorted(packed - own), "removes": sorted(f for f in own - packed if f.startswith("id="))}


def _seen(site, known, position):
    seen = {
        "shapes": {game: internals.shapes_of(game) for game in SETUPS},
        "own_data": {name: json.loads(site[name].page("/account/data.json")) for name in site},
        "tables": {name: _seen_at(site, table) for name, table in known["tables"].items()},
    }
    master = site[MASTER]
    waiting = known["tables"]["imperios-awaiting-position"]["id"]
    seen["position"] = visiting.fill_and_look(site, waiting, master)
    assert seen["position"] == visiting.fill_and_look(
        site, visiting.open_from_position(master, position), master
    )
    return seen


def _seen_at(site, table):
    path, in_charge = f"/tables/{table['id']}", site[table["in_charge"]]
    seen = {
        "viewers": {who: visiting.look(site[name], table["id"]) for who, name in table["viewers"].items()},
        "thread_kinds": internals.kinds_in_thread(table["id"]),
        "happenings": internals.happenings_at(table["id"]),
        "interventions": [],
    }
    finished, mastered = table["status"] == "finished", table["status"] == "playing" and table["master"]
    if finished or mastered:
        page = in_charge.page(f"{path}/" if finished else f"{path}/console/")
        listed = "".join(re.findall(r'<ol class="interventions.*?</ol>', page, re.DOTALL))
        seen["interventions"] = list(
            map(visiting.text_of, re.findall(r"</span>(.*?)</li>", listed, re.DOTALL))
        )
        assert len(seen["interventions"]) == len(seen["happenings"])
    if finished:
        seen["record"] = in_charge.get(f"{path}/record")
    if mastered:
        seen["past"] = visiting.look_back(site, table)
    return seen


def _pack(file, data):
    file.write_bytes(_compressed(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()))


def _compressed(data):
    return lzma.compress(data, preset=9 | lzma.PRESET_EXTREME)
