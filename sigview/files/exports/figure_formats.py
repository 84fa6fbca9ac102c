"""The figures that can be written. `sigview render` checks its options here before loading Qt."""

FIGURE_SUFFIXES = (".png", ".svg", ".pdf")
SHORTEST_SIDE, LONGEST_SIDE = 50, 16_000  # pixels
