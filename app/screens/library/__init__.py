"""Characters, parties, enemies, fights and the table's rules."""
