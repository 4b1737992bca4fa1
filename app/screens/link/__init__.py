"""The live table: linking devices, and a phone as a seat at the Cartomante's fight."""
