"""Pages and live updates. Thin: parse, call `tables`, render."""
