"""The balance of SpaceFactions Battles, between heuristic bots. See docs/games/spacefactions.md.

python -m benchmarks.spacefactions [--players N] [--preset ID] [--pack DIR] [--hider]
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from astrolabio import Match
from astrolabio.games.spacefactions.content.grid import CENTRE, distance
from astrolabio.games.spacefactions.events import Deployed, Feat, Scored
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, Fly, Launch, Slide, TrustFortune
from astrolabio.lab.intervals import wilson
from astrolabio.lab.report.sections import percent
from astrolabio.lab.simulation import play_out


def share(part: float, whole: int) -> str:
    return f"{part:g} of {whole}, {percent(wilson(part, whole))}" if whole else "none"


def won(match: Match, seat: int) -> float:
    assert match.outcome is not None
    return (seat in match.outcome.winners) / len(match.outcome.winners)


def played(matches: Iterable[Match]) -> Iterator[Match]:
    for match in matches:
        play_out(match, ["heuristic"] * len(match.state.factions))
        yield match


def hide(match: Match, seat: int) -> AnyMove:
    """Keeps to the back edge, and attacks whatever the heuristic would from there."""
    usual: AnyMove = match.hint(seat)
    choices, ships = match.choices(seat), match.state.factions[seat].ships
    steps = [move for move in choices if isinstance(move, Fly)]
    if not steps or not isinstance(usual, Fly | Slide | Launch | TrustFortune | EndTurn):
        return usual

    def retreat(step: Fly) -> int:
        return distance(step.to, CENTRE) - distance(ships[step.ship - 1].cell, CENTRE)

    step = max(steps, key=retreat)
    return EndTurn() if retreat(step) <= 0 and EndTurn() in choices else step


def hiding(matches: Iterable[Match]) -> None:
    wins = []
    for number, match in enumerate(matches):
        hider = number % len(match.state.factions)
        while match.outcome is None:
            seat = match.waiting_for[0]
            match.play(seat, hide(match, seat) if seat == hider else match.hint(seat))
        wins.append(won(match, hider))
    print("the hider loses:", share(len(wins) - sum(wins), len(wins)))


def balance(matches: Iterable[Match]) -> None:
    rounds, survivors, centre, scored = [], [], 0, 0
    endings: Counter[str] = Counter()
    groups: dict[str, list[float]] = {"a large mothership": [], "two small ones": [], "the first to play": []}
    for match in played(matches):
        assert match.outcome is not None
        rounds.append(match.state.round)
        endings[match.outcome.reason] += 1
        groups["the first to play"].append(won(match, match.state.first_seat))
        for event in (told.event for told in match.events()):
            if isinstance(event, Deployed):
                kind = "a large mothership" if len(event.motherships) == 1 else "two small ones"
                groups[kind].append(won(match, event.seat))
            elif isinstance(event, Scored) and event.feat is Feat.CENTRE:
                centre += event.points
        scored += sum(faction.count for faction in match.state.factions)
        if len(left := match.state.playing()) == 1:
            survivors.append(left[0] in match.outcome.winners)
    # The places, in order, between which the true median lies 19 times in 20.
    rounds.sort()
    low = max(0, round(len(rounds) / 2 - 0.98 * len(rounds) ** 0.5) - 1)
    print(f"median rounds: {median(rounds):g} ({rounds[low]}–{rounds[-low - 1]})")
    for reason, count in endings.most_common():
        print(f"ends by {reason}:", share(count, len(rounds)))
    for name, wins in groups.items():
        print(f"wins of {name}:", share(sum(wins), len(wins)))
    print(f"points from the centre: {centre} of {scored}")
    print("the last faction left loses:", share(survivors.count(False), len(survivors)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hider", action="store_true", help="one seat only hides")
    parser.add_argument("--preset", default="duel")
    parser.add_argument("--pack", type=Path)
    for name, default in (("players", 2), ("matches", 200), ("seed", 2026)):
        parser.add_argument(f"--{name}", type=int, default=default)
    settings = parser.parse_args()
    game = SpaceFactions(SpaceFactions.load_content(settings.pack))
    matches = (
        Match.new(game, settings.players, f"{settings.seed}/{number}", preset=settings.preset)
        for number in range(settings.matches)
    )
    (hiding if settings.hider else balance)(matches)


if __name__ == "__main__":
    main()
