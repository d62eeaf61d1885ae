"""Variants: keeping, editing and trying them, and what a table takes from one."""
