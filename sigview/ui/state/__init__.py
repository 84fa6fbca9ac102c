"""The store, and the scheduling of the work that follows from it."""
