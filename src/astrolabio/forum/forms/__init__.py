"""Orders for a game whose moves are each one short sentence: it declares their forms, and these read them."""
