"""Whether lists read from a site can be a game's whole lists, judged by the shipped dictionary."""

from solver.words import WordLists, is_word, shipped_lists

_ANSWER_COUNTS = range(300, 8_000)
_ACCEPTED_COUNTS = range(2_000, 30_000)
# The sites' real lists reach at least 0.99, 0.99 and 0.67. Their non-answers have 0.1 and 0.02.
_LEAST_ANSWERS_IN_ENGLISH = 0.9
_LEAST_EVERYDAY_ACCEPTED = 0.98
_LEAST_ANSWERS_EVERYDAY = 0.3
_LEAST_INITIALS = 20  # fewer suggests a sorted list that was cut short


def fits_known_words(lists: WordLists) -> bool:
    """A list that fails would cost games, so it is neither played with nor cached."""
    shipped, answers = shipped_lists(), lists.answers
    return (
        len(answers) in _ANSWER_COUNTS
        and len(lists.accepted) in _ACCEPTED_COUNTS
        and all(map(is_word, answers | lists.accepted))
        and _share(answers, shipped.accepted) >= _LEAST_ANSWERS_IN_ENGLISH
        and _share(shipped.answers, answers | lists.accepted) >= _LEAST_EVERYDAY_ACCEPTED
        and _share(answers, shipped.answers) >= _LEAST_ANSWERS_EVERYDAY
        and len({word[0] for word in answers}) >= _LEAST_INITIALS
    )


def _share(words: frozenset[str], among: frozenset[str]) -> float:
    return len(words & among) / len(words)
