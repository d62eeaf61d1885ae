"""The admin's pages, which show no table's secrets, and the public pages that the admin shapes."""
