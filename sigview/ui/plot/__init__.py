"""The plot that every panel is made of."""
