# Run: python3 spider.py < input.txt > output.txt
# In PowerShell: cat input.txt | python spider.py > output.txt
import sys


def jump(spider: str, fly: str) -> float:
    """The distance between two points of the web, such as "H3" and "E2"."""
    return 0.0  # Write this.


for line in sys.stdin.read().strip().splitlines():
    print(jump(*line.split()))
