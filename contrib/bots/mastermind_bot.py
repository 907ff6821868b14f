"""A Mastermind player to improve. Run it with: cornet_bot.py ... -- mastermind_bot.py"""

import random
import sys


def choose(pegs: int, colors: int, guesses: list[list[int]],
           exact: list[int], misplaced: list[int]) -> list[int]:
    """IMPROVE THIS. Returns the next guess; guesses[i] was answered exact[i] and misplaced[i].

    For now it guesses at random, without the digits of any guess that got no mark.
    """
    possible = list(range(1, colors + 1))
    for i, guess in enumerate(guesses):
        if exact[i] + misplaced[i] == 0:
            possible = [digit for digit in possible if digit not in guess]
    return random.choices(possible, k=pegs)


def main() -> None:
    # Each line is: mastermind PEGS COLORS N, then N times the digits, exact and misplaced.
    for line in sys.stdin:
        pegs, colors, count, *rest = [int(word) for word in line.split()[1:]]
        rows = [rest[i * (pegs + 2):(i + 1) * (pegs + 2)] for i in range(count)]
        guess = choose(pegs, colors, [row[:pegs] for row in rows],
                       [row[-2] for row in rows], [row[-1] for row in rows])
        print(*guess, flush=True)


if __name__ == "__main__":
    main()
