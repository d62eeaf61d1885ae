"""SpaceFactions Battles: tactics on an octagon, for two to eight factions."""
