"""The combat rules of Sine Requie: no screens, no I/O, no clock, no display text."""
