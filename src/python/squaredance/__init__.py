"""Random tilings of the Aztec diamond and other shapes, and magic and bimagic squares.

>>> import squaredance as sd
>>> print(sd.sample(2, bias=1, seed=7), end="")
.WE.
WWEE
WWEE
.WE.

A seed gives the same result here as in the terminal program and in the page. Bad input raises
ValueError. Long work uses every core, lets other threads run, and stops on Ctrl-C.
"""

from . import _native
from ._diamond import Tiling, heights, sample, samples
from ._laws import CurveRegion, chances, count, curve, log_total_weight, mean_heights
from ._memory import TooLargeError
from ._shapes import Board, Hexagon, HexagonTiling, Rectangle, ShapeTiling
from ._squares import Verdict, bimagic, check, magic, save_square
from ._weights import Weights

__version__: str = _native.VERSION

__all__ = [
    "Board",
    "CurveRegion",
    "Hexagon",
    "HexagonTiling",
    "Rectangle",
    "ShapeTiling",
    "Tiling",
    "TooLargeError",
    "Verdict",
    "Weights",
    "bimagic",
    "chances",
    "check",
    "count",
    "curve",
    "heights",
    "log_total_weight",
    "magic",
    "mean_heights",
    "sample",
    "samples",
    "save_square",
]
