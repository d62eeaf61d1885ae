"""Dying: what the dead leave behind, and the shots that they fire."""

from collections.abc import Sequence

from astrolabio.games.retribution.events import Attacked, CardGained, Doomed, NobodyFell, Weapon
from astrolabio.games.retribution.rules import ending, voting
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.dying import obituaries, standing_orders
from astrolabio.games.retribution.rules.powers import apprentice, collector, soldier
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import without
from astrolabio.games.retribution.state import Death, Doom, Orders, Player, Remains
from astrolabio.games.retribution.terms import Cause, Item


def settle_hits(scene: Scene) -> None:
    """Kills those who have been hit. On Night 0 they walk on, unaware, until late in Day 1."""
    if not scene.hit:
        return
    # Two Traitors, or two Asesinos, may hit the same player.
    hits, scene.hit = list(dict.fromkeys(scene.hit)), []
    if scene.board.day:
        _kill(scene, hits)
        return
    hidden = scene.state.hidden
    for hit in hits:
        if all(doom.seat != hit.seat for doom in hidden.doomed):
            hidden.doomed += (hit,)
            scene.log.seal(Doomed(hit.seat))


def at_once(scene: Scene, seat: int, cause: Cause) -> None:
    """A death outside the order of play. Tonight's orders on the dead lapse, and can be given anew."""
    team, hidden = scene.state.team, scene.state.hidden
    if any(doom.seat == seat for doom in hidden.doomed):
        scene.guarded = hidden.guarded
    hidden.doomed = tuple(doom for doom in hidden.doomed if doom.seat != seat)
    _kill(scene, [Doom(seat, cause)])
    the_dying_shoot(scene)
    living = scene.board.living
    if team.kill and not (team.kill.killer in living and team.kill.target in living):
        team.kill = None
    if team.role_list and team.role_list.author not in living:
        team.role_list = None
    team.gene_orders = tuple(o for o in team.gene_orders if o.seat in living and o.target in (None, *living))
    for player in scene.living():
        orders = player.orders
        scene.order(
            player,
            target=orders.target if orders.target in living else None,
            hunt=orders.hunt if orders.hunt and orders.hunt.seat in living else None,
            personnel=tuple(other for other in orders.personnel if other in living),
        )


def victims_of_night_zero_die(scene: Scene) -> None:
    """Their shots belong to that night, so the guards given then stop them (R17)."""
    hidden = scene.state.hidden
    doomed, scene.guarded = hidden.doomed, hidden.guarded
    hidden.doomed, hidden.guarded = (), ()
    scene.board.reckoning_due = False
    if not doomed:
        scene.log.announce(NobodyFell())
    _kill(scene, sorted(doomed, key=lambda doom: (doom.cause, doom.seat)))
    the_dying_shoot(scene)


def the_dying_shoot(scene: Scene) -> None:
    """Each Bláster of the dead fires, in order of death. When the chain ends, a side may have won."""
    if not scene.fallen:
        return
    while scene.fallen:
        shooter, aims = scene.fallen.pop(0)
        for gun, target in enumerate(aims):
            if target is None or target not in scene.board.living or scene.state.allied(shooter, target):
                continue
            if gun != soldier.OWN_GUN:
                collector.remove_from_corpse(scene.state, shooter, Item.BLASTER)
            scene.log.seal(Attacked(shooter, target, Weapon.DYING_SHOT))
            scene.attack(target, Cause.SHOT)
            settle_hits(scene)
    obituaries.announce(scene)
    ending.check(scene)


def _kill(scene: Scene, victims: Sequence[Doom]) -> None:
    """They die together, so that none of them inherits from another."""
    state, board = scene.state, scene.board
    for victim in victims:
        seat = victim.seat
        board.living = without(board.living, seat)
        state.hidden.personnel = without(state.hidden.personnel, seat)
        state.waiting = board.living
        obituaries.record(scene, Death(seat, victim.cause, board.day, board.night))
    for victim in victims:
        player = scene.players[victim.seat]
        _pass_cards(scene, player)
        genes.transfer(scene, player)
        apprentice.inherit(scene, player)
        voting.clear_vote_of(scene, player.seat)
        for other in scene.living():
            standing_orders.forget(other, player.seat)
        scene.fallen.append((player.seat, player.aims))
        state.hidden.remains += (Remains(player.seat, player.items),)
        player.items, player.pieces, player.room = (), 0, None
        # An officer's votes on the Bridge stand (S2).
        player.orders = Orders(door=player.orders.door, course=player.orders.course)


def _pass_cards(scene: Scene, dead: Player) -> None:
    while dead.cards and scene.board.living:
        seat = dead.successor
        if seat is None or seat not in scene.board.living:
            without_one = [player.seat for player in scene.living() if not player.cards]
            seat = scene.dice.draw("card", dead.seat).pick(without_one or scene.board.living)
        dead.cards -= 1
        scene.players[seat].cards += 1
        obituaries.tell_heir(scene, seat, CardGained(seat))
