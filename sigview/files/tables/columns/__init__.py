"""From the cells of a table to columns of numbers or of words."""
