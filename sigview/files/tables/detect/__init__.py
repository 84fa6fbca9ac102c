"""Working out from its first rows how a table is written down."""
