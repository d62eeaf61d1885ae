"""The supplements' figures, planets, races and names, which a pack can replace or add to."""
