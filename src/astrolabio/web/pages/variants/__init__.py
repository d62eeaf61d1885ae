"""The workshop: variants, their editor and their lab."""
