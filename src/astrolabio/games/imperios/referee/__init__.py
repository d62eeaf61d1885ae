"""Refereeing a campaign from files, for a game that stays on its forum."""
