"""Characters and enemies as the rows of a spreadsheet."""
