"""Deaths, how they are announced, and the orders that a player leaves for theirs."""
