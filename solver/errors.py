"""Errors whose message is written for the user."""


class PlaydleError(Exception):
    """The root of every expected failure."""


class InputError(PlaydleError):
    """Something the user typed, set or supplied is wrong."""


class ContradictionError(InputError):
    """No known word or board fits the replies."""
