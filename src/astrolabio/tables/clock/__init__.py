"""Deadlines, and the worker that keeps them."""
