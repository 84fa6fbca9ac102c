"""The controls that choose the columns and rows of a table."""
