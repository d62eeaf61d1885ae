"""From a paste to the moves that it holds."""
