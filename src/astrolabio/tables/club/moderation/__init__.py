"""Reports of posts, and what moderators do about them."""
