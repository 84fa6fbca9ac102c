"""sigview."""
