"""Pieces and items: holding, crafting, giving and using them."""
