"""Leagues and knock-outs."""
