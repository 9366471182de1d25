"""Refuses a result that cannot fit, which the system would grant and then kill the process for."""

import math
import os
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# A smaller request is not worth the time that it takes to ask the system.
_ALWAYS_FITS = 1 << 26
_CONTAINER_LIMITS = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"]


class TooLargeError(ValueError, MemoryError):
    """The result would not fit in this machine's memory. Nothing was allocated."""


def need(size: int, result: str) -> None:
    """Raises TooLargeError unless `size` bytes are free."""
    if size > _ALWAYS_FITS and size > (free := _free_bytes()):
        raise TooLargeError(
            f"{result} would take {size / 1e9:,.1f} GB, and {free / 1e9:,.1f} GB of memory is free"
        )


def empty_heights(order: int, *count: int) -> NDArray[np.float32]:
    """Room for the heights of one tiling, or of `count`."""
    shape = (*count, 2 * order + 1, 2 * order + 1)
    need(4 * math.prod(shape), "the heights")
    return np.empty(shape, np.float32)


def _free_bytes() -> float:
    # Each system has only some of these. Windows has none, and refuses the allocation itself.
    limits = [math.inf]
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(OSError):
        if found := re.search(r"MemAvailable: *(\d+) kB", Path("/proc/meminfo").read_text()):
            limits.append(1024 * int(found[1]))
    for file in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(Path(file).read_text()))
    return min(limit for limit in limits if limit > 0)
