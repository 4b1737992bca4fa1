"""A tap or a message becomes a change, and the change is shown."""
