"""Finds the variance of the heights over a large ensemble, spread over a Dask cluster."""

import argparse

import numpy as np
from dask.distributed import Client, as_completed
from numpy.typing import NDArray

import squaredance as sd


def squared_deviations(seeds: range, order: int, mean: NDArray[np.float64]) -> NDArray[np.float64]:
    """Runs on a worker. Only this sum travels back, and not the samples."""
    heights = sd.heights(order, count=len(seeds), seed=seeds.start)
    return ((heights - mean) ** 2).sum(axis=0)


def variance(client: Client, order: int, count: int, batch: int) -> NDArray[np.float64]:
    mean = client.submit(sd.mean_heights, order)
    ranges = [range(start, min(start + batch, count)) for start in range(0, count, batch)]
    parts = as_completed(client.map(squared_deviations, ranges, order=order, mean=mean))
    return sum(part.result() for part in parts) / count


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", help="its address. The default is a cluster on this machine")
    parser.add_argument("--order", type=int, default=100)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--batch", type=int, default=200, help="seeds to a task")
    given = parser.parse_args()
    # Each call uses every core, so a machine needs few workers, of one thread each.
    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(given.scheduler) if given.scheduler else Client(**local) as client:
        result = variance(client, given.order, given.count, given.batch)
    np.save("variance.npy", result)
    print(f"variance at the centre: {result[given.order, given.order]:.3f}")
