"""General widgets and dialogs, which know nothing of the scene."""
