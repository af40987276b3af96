# Judge it with: cat-and-mouse judge cat-and-mouse --run python3 cats.py
import sys


def score(mouse, cats, start, end):
    """Gives a move points. A square is (row, column), from 0 at the top left."""
    points = 0
    # Move a cat that has stayed behind.
    points -= 3 * start[0]
    # Keep each cat in its own two columns.
    if end[1] // 2 == start[1] // 2:
        points += 2
    return points


def name(square):
    return f"{chr(ord('a') + square[1])}{square[0] + 1}"


# Each line is a position, such as "4x4 C-C-----M------- C". On 8x8 it has no size.
for line in sys.stdin:
    *size, squares, turn = line.split()
    rows, columns = map(int, (size or ["8x8"])[0].split("x"))
    mouse = divmod(squares.index("M"), columns)
    cats = [divmod(at, columns) for at, piece in enumerate(squares) if piece == "C"]
    moves = [
        ((row, column), (row + 1, target))
        for row, column in cats
        for target in (column - 1, column + 1)
        if row + 1 < rows and 0 <= target < columns and squares[(row + 1) * columns + target] == "-"
    ]
    start, end = max(moves, key=lambda move: score(mouse, cats, *move))
    print(f"{name(start)}-{name(end)}", flush=True)
