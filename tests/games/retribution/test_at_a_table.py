"""What Retribution needs from a table: its marks, its channels, and the máster's copies."""

import pytest

from astrolabio.games.retribution.moves import Claim, Kill, Target, Use, Vote
from astrolabio.games.retribution.terms import Assertion, Item
from astrolabio.tables.console import phases
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role as Part
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.play import attendance, moves
from tests.games.retribution.helpers import ALL, CHIEF, DESTROYER, LUCKY, SEER, Voyage, day_two, night_one
from tests.tables.helpers import fresh, guests, key, say, state, visit
from tests.web.helpers import client_of, text_of

pytestmark = pytest.mark.usefixtures("site_db")


def seated(voyage):
    master, *people = guests("Máster", *(f"Socio {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"))
    table = open_table(master, "retribution", 20, role=Part.MASTER, position=voyage.state)
    for person in people:
        gathering.sit(table.pk, person)
    return fresh(table), master, people


def test_with_no_clock_the_console_names_each_mark_and_passes_only_that_one():
    table, master, people = seated(Voyage().play(DESTROYER, Kill(LUCKY)).dawn())
    console, address = client_of(master), f"/tables/{table.pk}/console/"

    def tap(client, mark):
        client.post(f"{address}mark/", {"prompt": table.prompt_id, "mark": mark})

    assert "Próxima marca: «Mediodía" in text_of(console.get(address))
    for _ in range(2):
        tap(console, "0.5")
    tap(client_of(people[0]), "0.875")
    assert "Caen las víctimas de la Noche 0" in text_of(console.get(address))
    assert LUCKY in state(table).board.living
    tap(console, "0.875")
    assert (LUCKY in state(table).board.living, fresh(table).phase_id) == (False, "day-1")


def test_an_aside_reaches_one_roommate_and_nobody_else_learns_of_it():
    table, _, people = seated(day_two(stores=[SEER, CHIEF, LUCKY]).dusk())
    pulse = visit(table, people[LUCKY]).pulse()
    say(table, people[SEER], "Entre tú y yo", "aside:1-2")
    address = f"/tables/{table.pk}/?channel=aside:1-2"
    heard = text_of(client_of(people[CHIEF]).get(address))
    assert all(words in heard for words in ("Entre tú y yo", "A solas con Socio C"))
    assert "Entre tú y yo" not in text_of(client_of(people[LUCKY]).get(address))
    assert visit(table, people[LUCKY]).pulse() == pulse


def test_the_master_can_copy_a_seats_report_and_its_player_cannot():
    table, master, people = seated(night_one())
    moves.submit(table.pk, people[SEER], Target(DESTROYER), key())
    phases.close_phase(table.pk, master, table.prompt_id)
    address, finding = (
        f"/tables/{table.pk}/forum/?view_as={SEER}",
        "Averiguas el alineamiento de Socio H: Alien.",
    )
    assert finding in text_of(client_of(master).get(address))
    assert not any(finding in text_of(client_of(person).get(address)) for person in (people[SEER], None))


def test_a_newcomer_gets_neither_the_deeds_nor_the_strike_of_the_former_player():
    voyage = day_two()
    voyage.board.warned = (SEER, CHIEF)
    table, master, people = seated(voyage)
    for seat in ALL:
        moves.submit(table.pk, people[seat], Vote(LUCKY), key())
    for move in (Use(Item.SIDE_SCANNER, DESTROYER), Claim(Assertion.ALIEN, DESTROYER)):
        moves.submit(table.pk, people[SEER], move, key())
    phases.close_phase(table.pk, master, table.prompt_id)
    (newcomer,) = guests("Nuria")
    gathering.set_reserve(table.pk, newcomer, True)
    attendance.replace(table.pk, master, SEER, newcomer.pk)

    def page(person, query):
        return text_of(client_of(person).get(f"/tables/{table.pk}/{query}"))

    crew, story = page(newcomer, "?tab=crew"), page(master, "?tab=story")
    assert all(
        words in crew for words in ("según Socio C", "Socio C → Socio Q", "Socio B , Socio C , Socio D")
    )
    assert "Socio C usa un Escáner" in page(newcomer, "?tab=diary")
    assert all(words in story for words in ("Socio C usa un Escáner", "Nuria Antes: Socio C"))
    assert "Socio B, Socio C, Socio D" in page(master, "forum/?episode=day-2")
    assert state(table).board.warned == (CHIEF,)


def test_the_console_s_form_casts_a_seat_and_nobody_else_reads_what_she_chose():
    table, master, people = seated(Voyage())
    console, address = client_of(master), f"/tables/{table.pk}/console/"
    assert "Elegir roles, Aliens y tarjetas" in text_of(console.get(address))
    row = {"parts.0.seat": "4", "parts.0.role": "medic", "parts.0.nature": "destroyer", "parts.0.card": "on"}
    console.post(f"{address}correct/", {"type": "recast", **row})
    cast = state(table).players[4]
    assert (cast.role, cast.strain, cast.cards) == ("medic", "destroyer", 1)
    page = text_of(client_of(people[0]).get(f"/tables/{table.pk}/"))
    assert ("Se reparten de nuevo los roles" in page, "Sin dados" in page) == (True, False)
