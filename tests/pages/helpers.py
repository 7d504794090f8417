from solver.strategies.base import Strategy

PACE = 0.03
ANSWERS = {
    "wordle": ("abbey",),
    "quordle": ("halve", "dryer", "there", "minty"),
    "squardle": ("rigid", "bacon", "shone", "rebus", "gecko", "dance"),
}
WINNING = {
    "wordle": ("crane", "amble", "abbey"),
    **{g: ANSWERS[g] for g in ("quordle", "squardle")},
}


class Knowing(Strategy):
    """Plays given words in turn, so that a test of the page does not wait for the solver."""

    def __init__(self, *words):
        self.words = words

    def rank(self, position, lexicon, count):
        playable = [word for word in self.words if lexicon.playable[lexicon.index[word]]]
        unplayed = [word for word in playable if word not in position.guesses]
        return [word for word in unplayed if not position.objection(word)][:count]
