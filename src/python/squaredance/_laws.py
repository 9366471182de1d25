"""What is known exactly about the Aztec diamond, with no sampling."""

import math
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _memory, _native
from ._weights import Weights, recipe

_LARGEST_COUNTED = 2000
_LARGEST_WITH_CHANCES = 4000


@dataclass(frozen=True, eq=False)
class CurveRegion:
    """A part of a large diamond in which the mean height is a plane.

    Attributes:
        phase: "frozen" if one pattern repeats without a fault, or "smooth" if it has small ones.
        slope: Within one period, the mean number of east or south dominoes in a column of blocks,
            and of west or south ones in a row.
        points: Its curved border, as rows of x and y, in the diamond |x| + |y| <= 1 with y upward.
    """

    phase: Literal["frozen", "smooth"]
    slope: tuple[int, int]
    points: NDArray[np.float64] = field(repr=False)


def chances(
    order: int, *, bias: float = 0.5, weights: Weights | ArrayLike | None = None
) -> NDArray[np.float64]:
    """The probability of every domino, of shape (2n, 2n), laid out as a domino table.

    So `chances(n)[0::2, 0::2]` has each block's north domino: see `Weights`. The order is at most
    4,000, or 2,000 under weights that have a 0 or do not repeat within 8 x 8 blocks.
    """
    order = _order_with_chances(order)
    return recipe(bias, 0, weights).chances(order).reshape(2 * order, -1)


def mean_heights(
    order: int, *, bias: float = 0.5, weights: Weights | ArrayLike | None = None
) -> NDArray[np.float64]:
    """The exact mean of `Tiling.heights`, in the same layout. The limits are those of `chances`."""
    order = _order_with_chances(order)
    return recipe(bias, 0, weights).mean_heights(order).reshape(2 * order + 1, -1)


def curve(*, bias: float = 0.5, weights: Weights | ArrayLike | None = None) -> list[CurveRegion]:
    """The arctic curve: the borders of a large diamond's frozen regions, then of its smooth ones.

    The weights must be positive, and repeat within 8 x 8 blocks. With none, it is an ellipse.
    """
    return [
        CurveRegion(phase, (slope[0], slope[1]), np.array(points).reshape(-1, 2))
        for phase, slope, points in recipe(bias, 0, weights).curve()
    ]


def count(order: int) -> int:
    """The number of tilings of the diamond, up to order 2,000. See also `log_total_weight`."""
    order = _native.checked_order(order, _LARGEST_COUNTED)
    return 1 << math.comb(order + 1, 2)


def log_total_weight(
    order: int, *, bias: float = 0.5, weights: Weights | ArrayLike | None = None
) -> float:
    """The natural logarithm of the total weight of all tilings, or with no weights of their number.

    A bias b counts as a factor of 2b for each pair of vertical dominoes, and 2(1 - b) for each pair
    of horizontal ones. It is -inf if the weights leave no tiling.
    """
    law = recipe(bias, 0, weights)
    return law.log_total_weight(law.checked_order(order))


def _order_with_chances(order: int) -> int:
    order = _native.checked_order(order, _LARGEST_WITH_CHANCES)
    _memory.need(64 * order**2, "the chances")
    return order
