"""The two main screens, and what opens over a fight."""
