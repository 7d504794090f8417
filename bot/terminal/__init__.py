"""Boards, advice and games in the terminal."""
