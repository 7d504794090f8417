"""Squardle: its rules, the boards that fit the hints, and the planner."""
