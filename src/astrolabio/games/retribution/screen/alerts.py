"""What nobody should miss, for under the line on top."""

from collections.abc import Iterator

from astrolabio.games.retribution.rules.aboard.ship import PARSECS
from astrolabio.games.retribution.rules.voting import yet_to_vote
from astrolabio.games.retribution.screen.controls import GamePage


def alerts(page: GamePage) -> Iterator[str]:
    board, seat, say = page.view.board, page.seat, page.voice.say
    if board.hull * 3 <= board.full_hull:
        yield say("screen.alert.hull", hull=board.hull)
    if board.parsecs + PARSECS[board.engines] >= board.distance:
        yield say("screen.alert.arriving", left=board.distance - board.parsecs)
    if seat is None or seat not in board.living or board.night:
        return
    vote = board.votes[seat]
    if seat in board.warned and seat in yet_to_vote(board):
        yield say("screen.alert.warned")
    elif vote is not None and vote not in board.living:
        yield say("screen.alert.vote_for_the_dead")
