"""The phases that run by themselves, before and after the actions."""
