"""What a variant leaves to the máster. The game never waits for her, so a table with none still ends."""
