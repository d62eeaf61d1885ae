"""The site's pages, in one room for each subject, as in `tables`."""
