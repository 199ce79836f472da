"""What Dask costs: the same work on `--jobs 2`, and on two Dask workers on loopback.

The scheduler shares the machine with them. Each time is a median, and the results must be equal.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from command import tablee

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.lab.clusters import running_cluster

WORKERS = 2
RUNS = 3


def compare(work: list[object], address: str) -> None:
    ways = {"--jobs": WORKERS, "--cluster": address}
    tablee(*work, "--cluster", address)  # the workers load the kernel once, and keep it
    rounds = [[tablee(*work, *way) for way in ways.items()] for _ in range(RUNS)]
    results = [{**run.answer, "seconds": None} for runs in rounds for run in runs]
    if any(result != results[0] for result in results):
        sys.exit("The results differ.")
    print(*work[:2])
    for way, runs in zip(ways, zip(*rounds, strict=True), strict=True):
        line = f"  {way:<10} {median(run.seconds for run in runs):.1f} s in all"
        if "seconds" in runs[0].answer:
            line += f", {median(run.answer['seconds'] for run in runs):.2f} s of play"
        print(line, flush=True)


def main() -> None:
    with TemporaryDirectory() as folder, running_cluster(Path(folder)) as cluster:
        cluster.add_workers(WORKERS)
        compare(["simulate", "centim", "--games", 1_000_000, "--seed", 1], cluster.address)
        compare(["lab", "centim", "--out", folder], cluster.address)


if __name__ == "__main__":
    main()
