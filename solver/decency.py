"""An offensive word is played or suggested only if it may well be an answer."""

from collections import defaultdict

from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.words import OFFENSIVE

_CHANCE_TO_EXCUSE = 0.02


def decent(words: list[str], position: Position, lexicon: Lexicon) -> list[str]:
    if OFFENSIVE.isdisjoint(words):
        return words
    chances = defaultdict[str, float](float)
    for found in planner_for(position.mode).candidates(position, lexicon):
        for word, chance in zip(found.words, found.chances, strict=True):
            chances[word] += chance
    return [word for word in words if word not in OFFENSIVE or chances[word] >= _CHANCE_TO_EXCUSE]
