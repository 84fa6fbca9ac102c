"""The words of a lesson, and the editor for its steps."""
