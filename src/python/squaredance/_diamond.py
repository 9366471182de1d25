"""Random tilings of the Aztec diamond."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _memory, _native
from ._output import Output, Pictured
from ._weights import Weights, as_weights, recipe


@dataclass(frozen=True)
class Tiling(Pictured):
    """A domino tiling of the Aztec diamond, with all that `sample` needs to make it again.

    It shows as a picture in a notebook. `str` gives 2n lines of 2n characters: the direction of the
    domino on each cell, or a dot outside the diamond.
    """

    order: int
    bias: float
    seed: int
    weights: Weights | None
    _dominoes: _native.Tiling = field(repr=False, hash=False)

    @cached_property
    def heights(self) -> NDArray[np.float32]:
        """The height at each corner of each cell, of shape (2n + 1, 2n + 1), with NaN outside.

        Neighbours differ by 3 across the middle of a domino, and otherwise by 1. The west and east
        tips are at 0, and the north and south ones at 2n. It is kept, so it is read-only.
        """
        heights = _memory.empty_heights(self.order)
        self._dominoes.fill_heights(heights)
        heights.flags.writeable = False
        return heights

    @property
    def counts(self) -> dict[str, int]:
        """How many dominoes move "north", "south", "east" and "west"."""
        return dict(self._dominoes.counts())

    @property
    def frozen_distances(self) -> dict[str, int]:
        """The distance in cells from the centre to each frozen corner, along its axis.

        The keys are those of `counts`. It is the order for a corner that is not frozen at all.
        """
        return dict(self._dominoes.frozen_distances())

    def _write(self, output: Output) -> bytes:
        return recipe(self.bias, self.seed, self.weights).write(self._dominoes, output)

    def __str__(self) -> str:
        # The text is copied as it grows, and again on its way to being a string.
        _memory.need(3 * (2 * self.order) ** 2, "the text")
        return super().__str__()

    def __getstate__(self) -> dict[str, Any]:
        # The heights are 32 times the size of the tiling, and quick to find again.
        return {name: value for name, value in vars(self).items() if name != "heights"}


def sample(
    order: int,
    *,
    bias: float = 0.5,
    seed: int | None = None,
    weights: Weights | ArrayLike | None = None,
) -> Tiling:
    """An exact random tiling of the Aztec diamond.

    Args:
        order: From 1 to 50,000. Under weights that have a 0, or do not repeat within 8 x 8 blocks,
            it is at most 2,000.
        bias: The probability that a hole gets two vertical dominoes. At 0.5, with no weights, all
            tilings are equally likely.
        seed: From 0 to 2**64 - 1. Without one, a seed is drawn, and kept as the tiling's `seed`.
        weights: A `Weights`, or a domino table as an array or as lists.
    """
    return samples(order, 1, bias=bias, seed=seed, weights=weights)[0]


def samples(
    order: int,
    count: int,
    *,
    bias: float = 0.5,
    seed: int | None = None,
    weights: Weights | ArrayLike | None = None,
) -> list[Tiling]:
    """The tilings of `count` seeds in a row, from `seed`, made on all cores. See `sample`."""
    first = _native.seed_or_fresh(seed)
    weights = None if weights is None else as_weights(weights)
    law = recipe(bias, first, weights)
    order, count = law.checked_order(order), _native.checked_count(count)
    _memory.need(count * _bytes_of_tiling(order), "the tilings")
    return [
        Tiling(order, law.bias, (first + index) % 2**64, weights, dominoes)
        for index, dominoes in enumerate(law.samples(order, count))
    ]


def heights(
    order: int,
    count: int = 1,
    *,
    bias: float = 0.5,
    seed: int | None = None,
    weights: Weights | ArrayLike | None = None,
) -> NDArray[np.float32]:
    """The heights of `count` tilings, of shape (count, 2n + 1, 2n + 1), made on all cores.

    Entry k is `sample(order, seed=seed + k, ...).heights`. Give a seed if you will want the same
    ones again.
    """
    law = recipe(bias, _native.seed_or_fresh(seed), weights)
    order = law.checked_order(order)
    result = _memory.empty_heights(order, _native.checked_count(count))
    law.fill_heights(order, result)
    return result


def _bytes_of_tiling(order: int) -> int:
    # It has 2n rows of two bits a block, and each row has padding and a header.
    return 2 * order * (order // 4 + 160) + 512
