"""Moves and corrections that no list of choices offers. Many are refused, and are then dropped."""

ATTRIBUTES = ("combate", "flota", "adaptabilidad", "ciencia", "comercio", "organizacion", "espionaje")
ITEMS = ("role_scanner", "shield", "medkit", "tool", "blaster", "side_scanner", "bomb", "bomb")
INCIDENTS = (None, "hypersleep", "market", "infection", "wormhole", "asteroids", "raiders")
GOODS = ("points", "solari", "spice", "water", "persuasion", "swords")


def unlisted_move(view, listed, luck):
    """Only Imperios has kinds of move that are never listed. `listed` is one that is, to add details to."""
    sheet, pick = view["sheets"][0], luck.choice
    owners = [(star["report"] or {}).get("owner") for star in view["planets"]]
    planet = pick([index for index, owner in enumerate(owners) if owner == view["seat"]] or [0])
    advance = pick([advance["id"] for advance in sheet["advances"]] or [""])
    partner, name = pick(sheet["contacts"] or [0]), f"Ñu «{luck.randrange(99)}»"
    if view["turn"] == 0:
        return {"type": "design_race", "attributes": {pick(ATTRIBUTES): 2}, "name": name, "leader": "Líder 1"}
    details = [{"production": 1}, {"species": view["seat"]}, {"boost": True}, {"troops": 2, "levies": 1}]
    research = {"field": pick(ATTRIBUTES), "extra_field": "flota", "name": name, "guinea_pigs": True}
    gives = pick([{"money": 1}, {"advances": [advance]}, {"planets": [planet]}])
    return pick(
        [
            *(listed | detail for detail in details),
            {"type": "research", "planet": planet, **research},
            {"type": "move_order", "index": 0, "to": 1},
            {"type": "name_race", "name": name},
            {"type": "name_leader", "name": name},
            {"type": "name_planet", "planet": planet, "name": name},
            {"type": "name_advance", "advance": advance, "name": name},
            {"type": "set_growth", "planet": planet, "converts": False},
            {"type": "declare_absence", "turns": pick([0, 2])},
            {"type": "offer_trade", "receiver": partner, "gives": gives, "asks": {"money": 1}},
        ]
    )


def correction(game, view, players, luck):
    """`view` is the máster's."""
    offer = {"imperios": _imperios, "imperium": _imperium, "retribution": _retribution}.get(game, _battles)
    return luck.choice(offer(view, luck.randrange(players), luck))


def _imperios(view, seat, luck):
    planet, small = luck.randrange(len(view["planets"])), luck.randint(1, 4)
    place = {"x": luck.randint(1, 20), "y": luck.randint(1, 20)}
    return [
        {"type": "extend_limit"},
        {"type": "set_money", "seat": seat, "money": luck.choice([0, 30])},
        {"type": "set_attribute", "seat": seat, "attribute": luck.choice(ATTRIBUTES), "level": 5 - 2 * small},
        {"type": "set_leader", "seat": seat, "age": 7, "dead": small > 2},
        {"type": "reveal_planet", "seat": seat, "planet": planet},
        {"type": "revive_empire", "seat": seat, "planet": planet},
        {"type": "set_population", "planet": planet, "species": seat, "levels": small},
        {"type": "set_owner", "planet": planet, "seat": seat},
        {"type": "set_owner", "planet": planet, "seat": luck.choice([seat, None])},
        {"type": "reshape_planet", "planet": planet, "size": 9, "habitability": 1, "resources": small},
        {"type": "add_trait", "planet": planet, "trait": "gate"},
        {"type": "remove_trait", "planet": planet, "trait": luck.choice(["gate", "natives", "anomaly"])},
        {"type": "add_planet", "name": f"Nova {planet}", "kind": "ocean", "size": 5, "resources": 1, **place},
    ]


def _imperium(view, seat, luck):
    place = luck.choice(["port_zenith", "ochre_town", "amber_flats"])
    return [
        {"type": "set_good", "seat": seat, "good": luck.choice(GOODS), "amount": luck.randint(2, 4)},
        {"type": "set_troops", "seat": seat, "garrison": 5, "fighters": 2},
        {"type": "set_influence", "seat": seat, "faction": "guild", "level": luck.randint(1, 5)},
        {"type": "give_control", "seat": seat, "place": place},
        {"type": "free_place", "place": place},
        {"type": "give_card", "seat": seat, "card": luck.choice(view["board"]["row"])},
    ]


def _retribution(view, seat, luck):
    return [
        {"type": "set_pieces", "seat": seat, "pieces": 15},
        *({"type": "add_item", "seat": seat, "item": luck.choice(ITEMS)} for _ in range(3)),
        {"type": "remove_item", "seat": seat, "item": luck.choice(ITEMS)},
        {"type": "set_vote", "seat": seat, "twelfths": luck.choice([6, 18])},
        {"type": "set_hull", "hull": luck.randint(6, 9)},
        {"type": "set_engines", "engines": luck.randint(2, 5)},
        {"type": "set_distance", "parsecs_left": luck.choice([5, 40, 45])},
        {"type": "declare_dead", "seat": seat, "cause": "incident"},
        {"type": "set_next_incident", "incident": luck.choice(INCIDENTS)},
    ]


def _battles(view, seat, luck):
    ship = {"seat": seat, "ship": luck.randint(1, 6)}
    cell = luck.randint(6, 12) * 20 + luck.randint(6, 12)
    return [
        {"type": "set_count", "seat": seat, "count": luck.randint(1, 5)},
        {"type": "set_reserves", "seat": seat, "reserves": luck.randint(0, 2)},
        {"type": "place_ship", **ship, "cell": cell},
        {"type": "place_ship", **ship, "cell": cell, "card": luck.choice(["mina", "ancla", "escudo"])},
        {"type": "remove_ship", **ship},
        {"type": "set_last_round", "round": view["round"] + 6},
    ]
