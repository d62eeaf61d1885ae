"""A table whose players stay on a forum: what its máster pastes in, and what she must send out."""
