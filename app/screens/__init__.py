"""The screens: functions from the app's state to controls."""
