"""Times the Python package against its targets. It takes the path of the terminal program."""

import os
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable

import squaredance as sd

PAIRS = 7


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def bulk_heights(program: str) -> None:
    """The two take turns, so that a busy spell slows both. The terminal's output is thrown away."""
    arguments = "tile --order 200 --count 1000 --seed 1 --format heights"
    command = [program, *arguments.split()]
    pairs = []
    with open(os.devnull, "wb") as nowhere:
        for _ in range(PAIRS):
            terminal = seconds(lambda: subprocess.run(command, stdout=nowhere, check=True))
            python = seconds(lambda: sd.heights(200, count=1000, seed=1))
            pairs.append((python / terminal, python, terminal))
    ratio, python, terminal = sorted(pairs)[PAIRS // 2]
    print(
        f"1000 heights of order 200: {ratio:.2f} times the terminal's time "
        f"({python:.3f} s, {terminal:.3f} s). The target is at most 1.2."
    )


def small_calls() -> None:
    calls = {
        "sample(10)": lambda: sd.sample(10, seed=1),
        "heights(10)": lambda: sd.heights(10, seed=1),
    }
    for name, call in calls.items():
        each = statistics.median(timeit.repeat(call, number=2000, repeat=PAIRS)) / 2000
        print(f"{name}: {each * 1e6:.1f} µs. The target is under 50.")


if __name__ == "__main__":
    bulk_heights(sys.argv[1])
    small_calls()
