"""The welcome, the menu, the reference, and what interrupts play."""
