"""How events and refusals name cells, cards and ships."""

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Voice
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.grid import cell_name
from astrolabio.games.spacefactions.content.types import Card
from astrolabio.games.spacefactions.events import Flanked, Slid


def namers(catalog: Catalog, voice: Voice) -> dict[str, Namer]:
    return {
        "cell": cell_name,
        "card": lambda card: catalog.cards[card].name.in_(voice.language),
        "piece": lambda piece: voice.say("name.piece", seat=piece.seat, ship=piece.ship),
        "squad": lambda squad: voice.say("name.squad", **squad),
    }


def effects(card: Card, voice: Voice) -> str:
    """What the card does, in a sentence for each effect."""
    has = {
        "extra_steps": card.extra_steps > 0,
        "pierces": card.pierces,
        "boarders": card.boarders > 1,
        "bounty": card.bounty > 0,
        "presence": card.presence > 1,
        str(card.defence): card.defence is not None,
        "decoy": card.decoy,
    }
    told = [effect for effect, present in has.items() if present] or ["none"]
    return " ".join(voice.say(f"effect.{effect}", **asdict(card)) for effect in told)


def card_in_words(card: Card, voice: Voice) -> str:
    return f"{card.name.in_(voice.language)}. {effects(card, voice)}"


def facts(event: Event) -> dict[str, object]:
    """A path, or a mothership's new place, is told by its two ends, and a flank's targets by owner."""
    fields = asdict(event)
    if cells := event.after if isinstance(event, Slid) else fields.get("path"):
        fields.update(start=cells[0], end=cells[-1])
    if isinstance(event, Flanked):
        squads: dict[int, list[int]] = {}
        for piece in event.targets:
            squads.setdefault(piece.seat, []).append(piece.ship)
        fields["targets"] = [{"seat": seat, "ships": ships} for seat, ships in squads.items()]
    return fields
