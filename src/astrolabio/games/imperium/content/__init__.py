"""The board, cards, intrigues, conflicts and leaders: their types, and the TOML that declares them."""
