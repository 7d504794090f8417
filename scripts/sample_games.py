"""Made-up finished games, for filling a history. The player here is told the answers."""

from random import Random

from bot.records import GameRecord, Player
from solver.draws import draw_answers
from solver.modes import Mode
from solver.position import Position, start
from solver.squardle.rules import SquardlePosition, cursors_of, lines_of
from solver.words import shipped_lists


def sample_game(mode: Mode, player: Player, random: Random, misses: int) -> GameRecord:
    """A game that opens with `misses` random words, and then goes straight for the answers."""
    lists = shipped_lists()
    answers = draw_answers(mode, lists, random)
    wrong = random.sample(sorted(lists.answers - set(answers)), misses)
    position = start(mode)
    while not position.outcome:
        position = position.play(wrong.pop() if wrong else _next_answer(position, answers), answers)
    return GameRecord(position, answers=answers, player=player)


def _next_answer(position: Position, answers: tuple[str, ...]) -> str:
    if not isinstance(position, SquardlePosition):
        return answers[position.unsolved[0]]
    cursors = cursors_of(position.mode)
    row = cursors.index(position.cursor)
    is_solved = position.open_squares.isdisjoint(lines_of(position.mode)[row])
    return answers[row + len(cursors) * is_solved]
