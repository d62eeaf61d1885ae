"""What a bot does in duels of Imperios against the heuristic. See docs/games/imperios.md.

python benchmarks/imperios.py search --matches 60 --seed 2026
python benchmarks/imperios.py heuristic --never invade bombard --matches 100 --seed 2026
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from astrolabio import Match
from astrolabio.bots.rotation import next_waiting
from astrolabio.engine import Dice
from astrolabio.games.imperios.bot import planner
from astrolabio.games.imperios.bot.outlook import Outlook
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import ACTIONS, Order, Ready, SetOrders, action_of
from astrolabio.games.imperios.view import View
from astrolabio.lab.intervals import wilson
from astrolabio.lab.report.sections import percent


class Abstainer(Outlook):
    """The heuristic's outlook, with no use for some actions."""

    def __init__(self, view: View, content: Catalog, never: Sequence[str]) -> None:
        super().__init__(view, content)
        self.never = never

    def appetite(self, order: Order) -> float:
        return float(action_of(order) not in self.never)


@dataclass
class Findings:
    wins: float = 0
    turns: int = 0
    seconds: float = 0
    orders: Counter[str] = field(default_factory=Counter)
    # Of each winner, at the end.
    money: list[int] = field(default_factory=list)
    best_level: list[int] = field(default_factory=list)


def play(match: Match, own: int, bot: str, never: Sequence[str], found: Findings) -> None:
    seat = -1
    while match.outcome is None:
        seat, before = next_waiting(match.prompt.must, seat), time.process_time()
        move = match.hint(seat, bot if seat == own else "heuristic")
        if seat == own:
            found.seconds += time.process_time() - before
            if never and isinstance(move, SetOrders):
                outlook = Abstainer(match.view(own), match.game.content, never)
                move = SetOrders(planner.plan(outlook, Dice(found.turns).draw("plan")))
                move = Ready() if outlook.empire.orders or not move.orders else move
            if isinstance(move, Ready):
                found.turns += 1
                found.orders.update(map(action_of, match.state.empires[own].orders))
        match.play(seat, move)
    for winner in match.outcome.winners:
        found.wins += (winner == own) / len(match.outcome.winners)
        found.money.append(match.state.empires[winner].money)
        found.best_level.append(max(match.state.empires[winner].attributes.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bot")
    parser.add_argument("--never", nargs="+", default=[], choices=ACTIONS.values(), help="for the heuristic")
    parser.add_argument("--by-the-book", action="store_true")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    settings, found = parser.parse_args(), Findings()
    for number in range(settings.matches):
        match = Match.new("imperios", 2, f"{settings.seed}/{number}", {"balanced": not settings.by_the_book})
        play(match, number % 2, settings.bot, settings.never, found)
        if (played := number + 1) % 10 == 0 or played == settings.matches:
            total = found.orders.total()
            print(
                f"{found.wins:g} of {played}, {percent(wilson(found.wins, played))};",
                f"{found.seconds / found.turns:.2f} s a turn;",
                f"the median winner has {median(found.money):g}$",
                f"and an attribute at {median(found.best_level):g};",
                f"{total} orders:",
                ", ".join(f"{action} {found.orders[action] / total:.1%}" for action in ACTIONS.values()),
                flush=True,
            )


if __name__ == "__main__":
    main()
