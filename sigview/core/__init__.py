"""The mathematics, in NumPy. A point is a column: `x` has shape (features, points)."""
