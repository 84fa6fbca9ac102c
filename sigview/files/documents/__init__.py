"""The .sigview format, its migrations, and the lessons that are stored in it."""
