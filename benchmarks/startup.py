"""How long `tablee --help` takes, in a new process each time. The target is 0.3 s."""

import statistics
import subprocess
import sys
import time

RUNS = 21
TARGET = 0.3


def seconds(*words: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *words], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main() -> int:
    pairs = [(seconds("-m", "tablee", "--help"), seconds("-c", "")) for _ in range(RUNS)]
    tablee, python = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"tablee --help: {tablee:.3f} s; Python alone: {python:.3f} s (medians of {RUNS})")
    return int(tablee >= TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
