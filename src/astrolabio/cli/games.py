"""`astrolabio games`."""

from rich.console import Console
from rich.table import Table

from astrolabio.cli.output import JsonFlag, print_json
from astrolabio.engine.registry import installed_games


def games(as_json: JsonFlag = False) -> None:
    if as_json:
        fields = ("id", "name", "min_players", "max_players")
        print_json([{field: getattr(game, field) for field in fields} for game in installed_games()])
        return
    table = Table("id", "name", "players", "presets", box=None)
    for game in installed_games():
        presets = ", ".join(preset.id for preset in game.presets)
        table.add_row(game.id, game.name, f"{game.min_players}-{game.max_players}", presets)
    Console().print(table)
