"""From the bytes of a file, or from pasted text, to a table."""
