"""Giving orders: what they cost, and which are legal."""
