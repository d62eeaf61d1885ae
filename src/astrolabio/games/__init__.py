"""One folder per game. Each is found through the entry-point group `astrolabio.games`."""
