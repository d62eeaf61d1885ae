"""How a table's game is written to the database and read back."""
