"""Everything that a user can do to their data. The only writer, and free of Flet."""
