"""The ship, its rooms, and the decisions of its Bridge."""
