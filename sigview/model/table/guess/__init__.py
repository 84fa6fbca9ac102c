"""Working out what the user has not said about a table's columns."""
