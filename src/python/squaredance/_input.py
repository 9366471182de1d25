"""Arrays, lists and text, as users give them."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def table(given: ArrayLike, subject: str, dimensions: tuple[int, ...] = (2,)) -> NDArray[Any]:
    """An array of real numbers. One that is already an array is not copied."""
    if np.ma.is_masked(given):
        raise ValueError(f"{subject} must have no masked entries")
    try:
        array = np.asarray(given)
    except ValueError as error:
        raise ValueError(f"{subject} {_raggedness(given)}") from error
    if array.ndim not in dimensions:
        raise ValueError(f"{subject} must be rows of numbers, not an array of shape {array.shape}")
    if array.dtype.kind not in "biufO":
        raise ValueError(f"{subject} must hold real numbers, not {array.dtype.name}")
    return array


def _raggedness(rows: Any) -> str:
    lengths = [len(row) if hasattr(row, "__len__") else 1 for row in rows]
    for number, length in enumerate(lengths, start=1):
        if length != lengths[0]:
            first = lengths[0]
            return f"must have {first} in each row, as row 1 has, but row {number} has {length}"
    return "must have entries that all have one shape"


def warn(notes: list[str]) -> None:
    """Passes on what a reader set aside, as warnings that point at the user's call."""
    for note in notes:
        warnings.warn(note, stacklevel=3)
