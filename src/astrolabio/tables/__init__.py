"""The only writer to the database: people, seats, moves, clocks and messages."""
