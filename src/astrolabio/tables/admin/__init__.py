"""What the admin chooses for the site, and what tells them how it is doing."""
