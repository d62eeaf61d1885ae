"""The console of whoever runs a table."""
