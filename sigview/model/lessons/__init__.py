"""Documents and their steps, with the markup, live numbers and derivations in them."""
