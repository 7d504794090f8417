"""Boards found by layout and paint, with no site selector."""
