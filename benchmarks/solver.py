"""The time and memory of `tablee solve`, as a user runs it.

python benchmarks/solver.py
"""

from command import tablee

LATE = ["--score=90", "--hand=1,2,3,5,7,8", "--pile=1,3,4,4,6,9,10"]

if __name__ == "__main__":
    tablee("solve", *LATE)  # compiles
    for name, words in (("From 90", LATE), ("A new game", [])):
        run = tablee("solve", *words)
        print(f"{name}: {run.answer['expected_turns']:.3f} turns, {run}", flush=True)
