"""Weights on the dominoes of the Aztec diamond."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _input, _native

_LONGEST_SIDE = 4000


class Weights:
    """Makes a tiling's probability proportional to the product of its dominoes' weights.

    The diamond of order n is an n x n array of overlapping 2x2 blocks, and each domino lies along
    one side of one block. A domino table has an entry for each: [2i, 2j], [2i, 2j + 1],
    [2i + 1, 2j] and [2i + 1, 2j + 1] are the north, east, west and south of block (i, j). A table
    that is smaller than the diamond repeats, and a weight of 0 forbids its domino.

    `Weights(table)` takes a domino table. So does any `weights=` argument, but this checks and
    stores it once for many calls.
    """

    def __init__(self, table: ArrayLike) -> None:
        if isinstance(table, str):
            raise ValueError("the weights must be an array: for text, use Weights.blocks(text)")
        self._inner = _native.Weights.dominoes(_floats(_input.table(table, "the weights")))

    @classmethod
    def _of(cls, native: _native.Weights) -> Weights:
        weights = cls.__new__(cls)
        weights._inner = native
        return weights

    @classmethod
    def blocks(cls, rows: ArrayLike) -> Weights:
        """From rows of blocks, as an array or as text that the terminal's --weights reads.

        A block is one weight for all its sides, or four: north, south, east and west.
        """
        if isinstance(rows, str):
            native, notes = _native.Weights.read_blocks(rows)
            _input.warn(notes)
            return cls._of(native)
        table = np.atleast_3d(_input.table(rows, "the weights", dimensions=(2, 3)))
        if table.shape[2] not in (1, 4):
            raise ValueError(f"the weights must be 1 or 4 to a block, not {table.shape[2]}")
        table = np.broadcast_to(_floats(table), (*table.shape[:2], 4))
        return cls._of(_native.Weights.blocks(table))

    @classmethod
    def two_periodic(cls, a: float) -> Weights:
        """Blocks that alternate between `a` and 1, which opens a smooth region at the centre."""
        return cls._of(_native.Weights.two_periodic(a))

    @classmethod
    def volume(cls, q: float) -> Weights:
        """Weighs a tiling by q ** volume, where the volume is the sum of its heights over 4."""
        return cls._of(_native.Weights.volume(q))

    @classmethod
    def random(cls, law: str, *, seed: int = 0) -> Weights:
        """Random weights, from a seed of their own. `law` is "each:S", "layers:S" or "gamma:A,B".

        With "each", every domino weighs exp(S z), where z is standard normal. With "layers", the
        east dominoes of a row of blocks share one such weight. With "gamma", the north and east
        dominoes have gamma distributions of shapes A and B.
        """
        return cls._of(_native.Weights.random(law, seed))

    @classmethod
    def split(cls, north_west: Weights | ArrayLike, south_east: Weights | ArrayLike) -> Weights:
        """One table for the north-west half of the diamond, and another for the south-east half."""
        return cls._of(as_weights(north_west)._inner.split(as_weights(south_east)._inner))

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Weights) else NotImplemented

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        settings = " ".join(f"{key}={value}" for key, value in self._inner.settings())
        return f"<Weights {settings}>"


def as_weights(given: Weights | ArrayLike) -> Weights:
    return given if isinstance(given, Weights) else Weights(given)


def recipe(bias: float, seed: int, weights: Weights | ArrayLike | None) -> _native.Recipe:
    return _native.Recipe(bias, seed, None if weights is None else as_weights(weights)._inner)


def _floats(table: NDArray[Any]) -> NDArray[np.float64]:
    if max(table.shape) > _LONGEST_SIDE:
        # The native half refuses this shape, so the entries need no converting.
        return np.broadcast_to(np.float64(1), table.shape)
    try:
        return np.require(table, np.float64, ["ALIGNED"])
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"the weights must be finite numbers, 0 or more: {error}") from error
