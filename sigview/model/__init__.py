"""The scene, its edits and the results derived from it. No Qt."""
