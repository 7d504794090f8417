"""Evaluation data that lives beside the checkout. Tests that need it skip without it."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared(relative):
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"needs the evaluation data in ../shared/{relative}")
    return path


def shared_words(name):
    return frozenset(shared(f"words/{name}.txt").read_text().split())
