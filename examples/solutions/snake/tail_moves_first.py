"""Snake, with one mistake: the tail leaves its cell before the head is tested against the body."""
from collections import deque


def main() -> None:
    size = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = dict(input().split() for _ in range(int(input())))
    body = deque([(1, 1)])
    down, right = 0, 1
    second = 0
    while True:
        second += 1
        head = (body[0][0] + down, body[0][1] + right)
        if head not in apples:
            body.pop()
        if min(head) < 1 or max(head) > size or head in body:
            break
        apples.discard(head)
        body.appendleft(head)
        side = turns.get(str(second))
        if side is not None:
            down, right = (-right, down) if side == "L" else (right, -down)
    print(second)


main()
