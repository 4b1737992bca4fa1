"""Bounds on what can be entered, all far above real play."""

MAX_SCORE = 99
"""Either way, for any characteristic, skill, bonus, modifier or single wound."""
MAX_NAME = 60
MAX_NOTES = 4000
MAX_TRAITS = 40
"""For each of extra characteristics, skills and weapons."""
MAX_EFFECTS = 20
MAX_HAND = 6
MAX_COMBATANTS = 200

LEAST_FORZA = 1
"""With less, a character would be dead at 0 PV. Any other characteristic may be 0."""
