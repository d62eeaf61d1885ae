"""The battle in words, for the site and for forums."""
