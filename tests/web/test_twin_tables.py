"""Two tables that differ in one secret give an uninformed seat the same pages, pings and notices."""

import re
from itertools import islice

import pytest
from msgspec.structs import replace

from astrolabio.conformance import Trial
from astrolabio.conformance.secrecy import twins
from astrolabio.engine import Onlooker
from astrolabio.engine.codec import canonical
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.lobby.starting import start
from astrolabio.tables.models import Table
from astrolabio.tables.play import moves
from astrolabio.tables.store.storage import changing, history
from tests.tables.helpers import DAY, fresh, guess, guests, key, say, vault_table, visit
from tests.toy.game import Vaults
from tests.web.helpers import client_of

STEPS = 3
NOISE = re.compile(
    r'(csrfmiddlewaretoken" value|data-pulse)="\w+"|<header class="masthead">.*?</header>', re.DOTALL
)


def bare(page, table):
    return NOISE.sub("", page).replace(table.pk, "").replace(table.invitation, "")


class Twin:
    def __init__(self, moment, options, players, seat):
        self.watcher, self.players = players[seat], players
        self.table = open_table(
            players[0], moment.game.id, len(players), options=options, position=moment.state, pace=Pace(DAY)
        )
        with changing(self.table.pk) as table:
            for number, person in enumerate(players):
                table.seats.filter(number=number).update(person=person)
            start(table)
        self.clients = client_of(self.watcher), client_of(None)

    def received(self):
        table = fresh(self.table)
        pages = [client.get(f"/tables/{table.pk}/") for client in self.clients]
        assert [page.status_code for page in pages] == [200, 200]
        notices = sorted(self.watcher.notices.filter(table=table).values_list("about", flat=True))
        return [bare(page.text, table) for page in pages], notices

    def pinged_by(self, actor, move):
        before = visit(self.table, self.watcher).pulse()
        moves.submit(self.table.pk, self.players[actor], move, key())
        return visit(self.table, self.watcher).pulse() != before

    def choices(self, actor):
        return {canonical(move): move for move in visit(self.table, self.players[actor]).choices}

    def revealed(self, secret):
        return any(
            isinstance(told.event, secret.revealed_by) for told in history(fresh(self.table), Onlooker.MASTER)
        )


def compare_twin_tables(game, secret, trial):
    players = guests(*(f"P{number}" for number in range(trial.players)))
    for *moments, seat in islice(twins(trial, secret), 1):
        one, other = (Twin(moment, trial.options, players, seat) for moment in moments)
        luck = moments[0].draw("site")
        assert one.received() == other.received(), secret.name
        for _ in range(STEPS):
            actor = luck.pick([s.number for s in one.table.seats.filter(must_act=True)])
            also_legal = other.choices(actor)
            common = [move for name, move in one.choices(actor).items() if name in also_legal]
            if not common:
                break
            move = luck.pick(common)
            pings = one.pinged_by(actor, move), other.pinged_by(actor, move)
            if one.revealed(secret) or other.revealed(secret) or fresh(one.table).finished:
                break
            assert pings[0] == pings[1], secret.name
            assert one.received() == other.received(), secret.name
    assert Table.objects.filter(game=game.id).exists()


@pytest.fixture(autouse=True)
def _same_dice(site_db, now, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "5" * 2 * size)


@pytest.mark.parametrize("name", game_ids())
def test_twin_tables_look_the_same_until_the_rules_tell_them_apart(name):
    game = load_game(name)
    trial = Trial(game, game.presets[-1].players, seed=3, options=game.presets[-1].options)
    for secret in game.secrets:
        compare_twin_tables(game, secret, trial)


def test_no_counter_on_a_page_moves_with_the_number_of_secret_moves_and_messages(trio):
    ana, bea, cruz = trio
    pages = []
    for secrets in (1, 4):
        table = vault_table(trio)
        for _ in range(2):
            for digit in range(1, secrets + 1):
                guess(table, ana, 1, digit)
                say(table, ana, "en privado", "side:0")
            guess(table, bea, 0)
            guess(table, cruz, 0)
            say(table, ana, "en público")
        pages.append(
            [
                bare(client_of(bea).get(f"/tables/{table.pk}/?{query}").text, table)
                for query in ("", "replay=round-2")
            ]
        )
    assert pages[0] == pages[1]


def test_a_leaky_game_fails_this_test(vaults, monkeypatch):
    view = Vaults.view
    monkeypatch.setattr(
        Vaults,
        "view",
        lambda game, state, viewer: replace(view(game, state, viewer), digits=tuple(state.digits)),
    )
    with pytest.raises(AssertionError, match="digit"):
        compare_twin_tables(vaults, vaults.secrets[0], Trial(vaults, 4))
