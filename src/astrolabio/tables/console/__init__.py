"""What a máster can do to a running game, and a host where there is no máster."""
