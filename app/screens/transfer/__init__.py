"""Sending, receiving, backing up and restoring."""
