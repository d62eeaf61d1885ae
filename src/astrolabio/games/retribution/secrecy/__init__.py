"""Who may know what: the views, the redeal, and the list of secrets that the tests try."""
