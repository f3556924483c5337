"""Fills a plain table from a game of typed.py, and prints the sum of its values."""

import itertools
import pathlib
import sys


def split(*parts: int) -> tuple[int, ...]:
    return parts


def mex(seen: set[int]) -> int:
    value = 0
    while value in seen:
        value += 1
    return value


def main(game: str, to: int) -> int:
    rules = {"split": split}
    exec(pathlib.Path(__file__).with_name("typed.py").read_text(), rules)
    moves, side = rules[game], range(to + 1)
    if game == "pins":
        values = []
        for n in side:
            values.append(mex({values[a] ^ values[b] for a, b in moves(n)}))
        return sum(values)
    table = {}
    if game == "queen":
        for position in itertools.product(side, repeat=2):
            table[position] = mex({table[option] for option in moves(*position)})
    else:
        for backwards in itertools.product(side, repeat=4):
            table[backwards[::-1]] = mex({table[tuple(option)] for option in moves(backwards[::-1])})
    return sum(table.values())


print(main(sys.argv[1], int(sys.argv[2])))
