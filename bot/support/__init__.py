"""Plumbing with no game in it: paths, files, dates, loopback servers and progress."""
