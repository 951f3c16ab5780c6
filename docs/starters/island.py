# Run: python3 island.py < input.txt > output.txt
# In PowerShell: cat input.txt | python island.py > output.txt
import sys


def shortest_route(rows: list[str]) -> list[tuple[int, int]]:
    """The cells of a shortest route round the land, each as (row, column)."""
    return []  # Write this.


for block in sys.stdin.read().strip().split("\n\n"):
    rows = block.split()
    cells = [list(row) for row in rows]
    for row, column in shortest_route(rows):
        cells[row][column] = "o"
    print("\n".join("".join(row) for row in cells), end="\n\n")
