"""Rudolph's Rebellion: wrong. A second hit adds to the stun."""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    size, turns, count, rudolph_power, santa_power = (next(numbers) for _ in range(5))
    rudolph = (next(numbers), next(numbers))
    cell_of = {next(numbers): (next(numbers), next(numbers)) for _ in range(count)}
    santa_on = {cell: santa for santa, cell in cell_of.items()}
    score = dict.fromkeys(range(1, count + 1), 0)
    wakes = dict.fromkeys(score, 0)

    def distance(cell: tuple[int, int]) -> int:
        return (cell[0] - rudolph[0]) ** 2 + (cell[1] - rudolph[1]) ** 2

    def collide(santa: int, down: int, right: int, power: int) -> None:
        score[santa] += power
        wakes[santa] = max(wakes[santa], turn) + 2
        del santa_on[cell_of[santa]]
        row, column = rudolph[0] + down * power, rudolph[1] + right * power
        while santa:
            if not (1 <= row <= size and 1 <= column <= size):
                del cell_of[santa]
                return
            cell_of[santa] = (row, column)
            santa_on[row, column], santa = santa, santa_on.get((row, column), 0)
            row, column = row + down, column + right

    for turn in range(1, turns + 1):
        if not cell_of:
            break
        row, column = min(santa_on, key=lambda cell: (distance(cell), -cell[0], -cell[1]))
        down = (row > rudolph[0]) - (row < rudolph[0])
        right = (column > rudolph[1]) - (column < rudolph[1])
        rudolph = (rudolph[0] + down, rudolph[1] + right)
        if rudolph in santa_on:
            collide(santa_on[rudolph], down, right, rudolph_power)

        for santa in score:
            if santa not in cell_of or wakes[santa] > turn:
                continue
            here = best = cell_of[santa]
            for down, right in STEPS:
                cell = (here[0] + down, here[1] + right)
                if distance(cell) < distance(best) and cell not in santa_on:
                    best = cell
            if best == rudolph:
                collide(santa, here[0] - best[0], here[1] - best[1], santa_power)
            else:
                cell_of[santa] = best
                santa_on[best] = santa_on.pop(here)

        for santa in cell_of:
            score[santa] += 1
    print(*score.values())


main()
