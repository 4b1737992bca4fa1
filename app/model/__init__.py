"""Plain values that the app saves, besides those of `core`."""
