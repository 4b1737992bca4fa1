"""The live table: a tablet that owns the fight, and phones that are seats at it."""
