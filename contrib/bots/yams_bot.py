"""A Yam's player to improve. Run it with: cornet_bot.py ... -- yams_bot.py"""

import sys


def choose(dice: list[int], rerolls: int, boxes: list[str]) -> str:
    """IMPROVE THIS. Returns one of the boxes, or "reroll" and the positions of dice, from 1 to 5.

    For now it throws again one die that differs from the first, then takes the first box.
    """
    for i in range(1, 5):
        if rerolls > 0 and dice[i] != dice[0]:
            return f"reroll {i + 1}"
    return boxes[0]


def main() -> None:
    # Each line is: yams D1 D2 D3 D4 D5 REROLLS N, then the N boxes that may be scored.
    for line in sys.stdin:
        words = line.split()
        dice = [int(word) for word in words[1:6]]
        print(choose(dice, int(words[6]), words[8:]), flush=True)


if __name__ == "__main__":
    main()
