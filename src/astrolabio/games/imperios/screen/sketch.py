"""The workshop's map, on which a galaxy is drawn."""

from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.checks import out_of_reach
from astrolabio.games.imperios.content.types import COLUMNS, REACH, ROWS, Kind, Place
from astrolabio.games.imperios.rules.names import folded

# In cells. The map grows with the galaxy, so that there is always this margin to draw in.
_SMALLEST, _MARGIN = (20, 12), 4


class Sketch:
    reach = REACH

    def __init__(self, content: Catalog) -> None:
        self.content, self.places = content, content.galaxy
        self.columns = min(COLUMNS, max([_SMALLEST[0], *(place.x + _MARGIN for place in self.places)]))
        self.rows = min(ROWS, max([_SMALLEST[1], *(place.y + _MARGIN for place in self.places)]))
        self.stranded = out_of_reach(self.places)
        taken = {folded(place.name) for place in self.places}
        self.next_name = next((name for name in content.names.planets if folded(name) not in taken), "")

    def free_cells(self) -> list[tuple[int, int]]:
        cells = ((x, y) for y in range(1, self.rows + 1) for x in range(1, self.columns + 1))
        return [cell for cell in cells if cell not in self.content.place_at]

    def kind_of(self, place: Place) -> Kind | None:
        """None where the dice will say."""
        return self.content.kind.get(place.kind or (self.content.start.home_kind if place.home else ""))

    def home_number(self, place: Place) -> int | None:
        return self.content.homes.index(place) + 1 if place.home else None
