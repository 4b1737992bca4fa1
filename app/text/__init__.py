"""Things and events in words."""
