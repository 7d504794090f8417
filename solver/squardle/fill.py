"""Fill the board square by square, walking a trie of words along each line."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.compiling import kernel
from solver.squardle.beliefs import Beliefs
from solver.squardle.clues import Copies
from solver.squardle.layout import HOLE, LETTERS, SQUARES, Layout, Letters, Numbers, Weights
from solver.squardle.rules import SIDE

MOST_NEEDS = 63  # one bit each; no real board comes near it


class Tries(NamedTuple):
    """All lines' tries in one pool. Node n is line n's root, and siblings are neighbours."""

    first_child: Numbers  # a node's children end where the next node's begin
    child: NDArray[np.int32]  # [node, letter], or 0
    letter: Letters
    chance: Weights  # given the parent
    word: Numbers  # at a leaf, else -1


class Steps(NamedTuple):
    """One row for each square, in the order of filling."""

    square: Numbers
    after: Numbers  # the step before in the square's line, then in its crossing line (or -1)
    overlap: Weights
    meets: Numbers  # [step, letter]: the needs that this letter satisfies here, as bits
    due: Numbers  # the needs that no later square can satisfy


class Filling(NamedTuple):
    boards: Letters
    weights: Weights
    stands_for: Weights  # how many boards of its own weight each one represents
    work: int
    thinned: bool  # some branch was left out
    cut_short: bool  # room or work ran out, so the boards are no fair sample


def build_tries(layout: Layout, letters: Letters, beliefs: Beliefs) -> Tries:
    lines = len(layout.lines)
    step_of = {square: step for step, square in enumerate(layout.fill_order)}
    slots = [np.argsort([step_of[square] for square in line]) for line in layout.lines.tolist()]
    spelled = np.concatenate([letters[w][:, s] for w, s in zip(beliefs.words, slots, strict=True)])
    chances = np.concatenate(beliefs.chances)
    node = np.repeat(np.arange(lines), [len(words) for words in beliefs.words])
    edges, masses, size = [], [np.ones(lines)], lines
    for depth in range(SIDE):
        found, node = np.unique(node * LETTERS + spelled[:, depth], return_inverse=True)
        edges.append(found)
        masses.append(np.bincount(node, chances).astype(float))
        node, size = node + size, size + len(found)
    parent, letter = np.divmod(np.concatenate(edges), LETTERS)
    mass = np.concatenate(masses)
    child = np.zeros((parent[-1] + 1, LETTERS), np.int32)
    child[parent, letter] = np.arange(lines, size)
    mass[lines:] = mass[lines:] / mass[parent]
    word = np.full(size, -1)
    word[node] = np.concatenate(beliefs.words)
    first_child = lines + np.searchsorted(parent, np.arange(len(child) + 1))
    return Tries(first_child, child, np.pad(letter, (lines, 0)).astype(np.uint8), mass, word)


def plan_steps(layout: Layout, letters: Letters, beliefs: Beliefs, needs: list[Copies]) -> Steps:
    order, lines = layout.fill_order, len(layout.lines)
    after = np.full((len(order), 2), -1)
    meets = np.zeros((len(order), LETTERS), np.int64)
    latest = list(range(lines))  # where the walk keeps each line's node: the roots, then two a step
    for step, square in enumerate(order):
        for side, (line, _) in enumerate(layout.places[square]):
            after[step, side], latest[line] = latest[line], lines + 2 * step + side
        line, slot = layout.places[square][0]
        possible = np.bincount(letters[beliefs.words[line], slot], minlength=LETTERS)
        for bit, need in enumerate(needs):
            if square in need.squares and possible[need.letter] and need.least == 1:
                meets[step, need.letter] |= 1 << bit
    later = np.bitwise_or.accumulate(np.bitwise_or.reduce(meets, axis=1)[:0:-1])[::-1]
    due = ((1 << len(needs)) - 1) & ~np.append(later, 0)
    return Steps(np.array(order), after, beliefs.overlap[list(order)], meets, due)


def fill(
    tries: Tries, steps: Steps, distinct: bool, cutoff: float, luck: Weights, room: int, work: int
) -> Filling:
    """Up to `room` boards, for up to `work` letters tried.

    Of the branches that weigh less than `cutoff`, an evenly spaced few go on, and stand in for
    the rest. `luck`, a fraction for each step, sets which.
    """
    boards, weights = np.full((room + 1, SQUARES), HOLE, np.uint8), np.empty((2, room))
    nodes = np.arange(tries.first_child[0] + 2 * len(steps.square))
    depth = len(steps.square) + 1
    found, spent, thinned = _walk(
        *tries, *steps, distinct, cutoff, luck * cutoff, work,
        nodes, *np.zeros((3, depth), np.int64), *np.ones((2, depth)), boards, *weights,
    )  # fmt: skip
    return Filling(
        boards[:found], weights[0, :found], weights[1, :found], spent, thinned, spent > work
    )


@kernel
def _walk(
    first_child: Numbers, child: Numbers, letter_at: Letters, chance: Weights, word: Numbers,
    square: Numbers, after: Numbers, overlap: Weights, meets: Numbers, due: Numbers,
    distinct: bool, cutoff: float, skipped: Weights, work: int,
    nodes: Numbers, next_child: Numbers, end: Numbers, met: Numbers, weight: Weights,
    boost: Weights, boards: Letters, weights: Weights, stands_for: Weights,
) -> tuple[int, int, bool]:  # fmt: skip
    """Depth first, without recursion. The last row of `boards` is the one being filled."""
    lines, room = first_child[0], len(weights)
    step, found, spent, thinned = 0, 0, 0, False
    next_child[0], end[0] = first_child[after[0, 0]], first_child[after[0, 0] + 1]
    while step >= 0:
        node = next_child[step]
        if node == end[step]:
            step -= 1
            continue
        next_child[step] += 1
        spent += 1
        if spent > work:
            return found, spent, thinned
        letter, crossed, mass = letter_at[node], 0, weight[step] * chance[node]
        if after[step, 1] >= 0:
            crossed = child[nodes[after[step, 1]], letter]
            if not crossed:
                continue
            mass *= chance[crossed] / overlap[step, letter]
        met[step + 1] = met[step] | meets[step, letter]
        if due[step] & ~met[step + 1]:
            continue
        boost[step + 1] = boost[step]
        if mass < cutoff:
            thinned = True
            skipped[step] += mass
            if skipped[step] < cutoff:
                continue
            skipped[step] -= cutoff
            boost[step + 1] *= cutoff / mass
            mass = cutoff
        here = lines + 2 * step
        nodes[here], nodes[here + 1] = node, crossed
        repeats = 0
        for newest in range(here, here + 2):
            if distinct and word[nodes[newest]] >= 0:
                for earlier in range(lines, newest):
                    repeats += word[nodes[earlier]] == word[nodes[newest]]
        if repeats:
            continue
        boards[room, square[step]] = letter
        if step + 1 < len(square):
            step += 1
            parent = nodes[after[step, 0]]
            next_child[step], end[step] = first_child[parent], first_child[parent + 1]
            weight[step] = mass
        elif found == room:
            return found, work + 1, thinned
        else:
            for place in range(SQUARES):
                boards[found, place] = boards[room, place]
            weights[found], stands_for[found] = mass, boost[step + 1]
            found += 1
    return found, spent, thinned
