"""Every use of Flet's private parts. Check this package whenever the pinned Flet moves."""
