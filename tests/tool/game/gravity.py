"""Checks that the boards on standard input come up in games in which discs fall.

Usage: gravity.py ROWS COLUMNS K STARTERS, where STARTERS is 1 for X, 2 for O or 12 for either.
Prints how many boards there were, how many lines were at some time alone, and how many draws.
"""
import functools
import json
import sys

rows, columns, k = map(int, sys.argv[1:4])
LINES = [
    frozenset((row + i * down, column + i * right) for i in range(k))
    for row in range(rows)
    for column in range(columns)
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    if row + (k - 1) * down < rows and 0 <= column + (k - 1) * right < columns
]


def is_reachable(board, lines, starter):
    """Takes moves back. The first disc to go must be in every line on the board."""
    heights = tuple(sum(row[column] != 0 for row in board) for column in range(columns))
    if any(board[row][c] for c in range(columns) for row in range(rows - heights[c])):
        return False

    @functools.cache
    def can_take_back(left):
        player = starter if sum(left) % 2 else 3 - starter
        return not any(left) or any(
            can_take_back(left[:c] + (left[c] - 1,) + left[c + 1 :])
            for c in sorted(range(columns), key=lambda c: -left[c])
            if left[c]
            and board[rows - left[c]][c] == player
            and (left != heights or all((rows - left[c], c) in line for line in lines))
        )

    return can_take_back(heights)


boards = [json.loads(text) for text in sys.stdin]
alone, draws = set(), 0
for board in boards:
    discs = [{(r, c) for r in range(rows) for c in range(columns) if board[r][c] == p} for p in (1, 2)]
    lines = [line for line in LINES if line <= discs[0] or line <= discs[1]]
    assert any(is_reachable(board, lines, int(starter)) for starter in sys.argv[4]), board
    alone.update(lines if len(lines) == 1 else [])
    draws += not lines and all(board[0])
print(len(boards), len(alone), draws)
