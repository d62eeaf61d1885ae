"""Threads and inboxes of other forums, as a máster saves or copies them."""
