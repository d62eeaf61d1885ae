"""Pages for a máster whose players are on a forum."""
