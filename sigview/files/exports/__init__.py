"""Results in writing: summaries, tables, equations and scripts."""
