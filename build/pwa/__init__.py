"""Packs the app into a static site, and serves or exports that site."""
