"""The look, and the widgets that screens are made of."""
