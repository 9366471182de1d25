"""Magic and bimagic squares, and the verdict on any square."""

import json
import math
import os
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _input, _native
from ._output import Output, StrPath

Method = Literal[
    "siamese", "middle-right", "complement", "lux", "pandiagonal", "most-perfect", "bordered"
]

_LARGEST_CHECKED = 1000
_LARGEST_SAVED = 5000


@dataclass(frozen=True)
class Verdict:
    """What is true of a square. Every sum is exact. Its truth value is `magic`.

    Attributes:
        sum: The sum of every row and column, if they share one.
        headline: The best that can be said, such as "Magic, with sum 15."
        semi_magic: All rows and columns have one sum.
        magic: Both main diagonals have that sum too.
        semi_bimagic: Semi-magic both as it is and with every entry squared.
        bimagic: Magic both as it is and with every entry squared.
        trimagic: Bimagic, and magic with every entry cubed.
        associative: Magic, and cells opposite through the centre all have one sum.
        pandiagonal: Magic, and every broken diagonal has the same sum.
        normal: The entries are 1 to n², each once.
        distinct: No entry is repeated.
        compact: Every 2x2 block has one sum, wrapping round the edges.
        most_perfect: Magic and compact, and cells n/2 apart on a diagonal all have one sum.
        franklin: Compact, with half the sum in each half line, and the sum in each bent diagonal.
        bordered: Of order 5 or more, and still magic as each ring is taken off.
        prime: Every entry is a prime number.
        remarks: Sentences on anything else worth knowing.
        faults: For a square that is not magic, the lines that miss the sum.
    """

    order: int
    sum: int | Fraction | None
    headline: str
    semi_magic: bool
    magic: bool
    semi_bimagic: bool
    bimagic: bool
    trimagic: bool
    associative: bool
    pandiagonal: bool
    normal: bool
    distinct: bool
    compact: bool
    most_perfect: bool
    franklin: bool
    bordered: bool
    prime: bool
    remarks: list[str] = field(hash=False)
    faults: list[str] = field(hash=False)

    def __bool__(self) -> bool:
        return self.magic

    def __str__(self) -> str:
        return "\n".join([self.headline, *self.remarks, *self.faults])


def magic(order: int, *, method: Method | None = None) -> NDArray[np.int64]:
    """A magic square of the numbers 1 to n², of order 1 or from 3 to 5,000.

    Without a method it takes "siamese", "complement" or "lux", whichever fits the order.
    """
    return _in_rows(_native.magic(order, method))


def bimagic(order: int, *, seed: int | None = None, trimagic: bool = False) -> NDArray[np.int64]:
    """A square of order 8 to 128 that is still magic when its entries are squared.

    The same order and seed always give the same square. With `trimagic`, it is magic when cubed
    too, and the order must be 32, 64, 81, 125 or 128.
    """
    return _in_rows(_native.bimagic(order, _native.seed_or_fresh(seed), trimagic))


def check(square: ArrayLike) -> Verdict:
    """Judges a square of order up to 1,000: an array, lists, or text as the terminal reads it.

    A float counts as the decimal that it prints as, so 0.1 + 0.2 is not 0.3. For thirds and the
    like, give `fractions.Fraction`s.
    """
    entries = square if isinstance(square, str) else _entries(_checked(square, _LARGEST_CHECKED))
    text, notes = _native.check(entries)
    _input.warn(notes)
    fields = json.loads(text)
    if fields["sum"] is not None:
        total = Fraction(fields["sum"])
        fields["sum"] = total.numerator if total.denominator == 1 else total
    return Verdict(**fields)


def save_square(square: ArrayLike, path: StrPath, *, line: bool = False) -> None:
    """Writes a square of integers as txt, csv, tex, png, svg or pdf, by the path's extension.

    With `line`, a picture joins the numbers from the least to the greatest.
    """
    table = _checked(square, _LARGEST_SAVED)
    if not np.can_cast(table.dtype, np.int64):
        raise ValueError(f"the square must hold integers that fit int64, not {table.dtype.name}")
    _native.write_square(_integers(table), Output(os.fspath(path), line=line))


def _in_rows(cells: NDArray[np.int64]) -> NDArray[np.int64]:
    return cells.reshape(math.isqrt(cells.size), -1)


def _checked(square: ArrayLike, largest: int) -> NDArray[Any]:
    table = _input.table(square, "the square")
    rows, columns = table.shape
    if rows != columns:
        raise ValueError(f"the square must have as many rows as columns, not {rows} x {columns}")
    _native.checked_order(rows, largest)
    # Lists that mix floats with large integers would lose digits in an array of floats.
    if table.dtype.kind == "f" and isinstance(square, list | tuple):
        return np.array([list(row) for row in square], dtype=object)
    return table


def _entries(table: NDArray[Any]) -> NDArray[np.int64] | list[str]:
    if np.can_cast(table.dtype, np.int64):
        return _integers(table)
    return [_typed(entry) for entry in table.flat]


def _integers(table: NDArray[Any]) -> NDArray[np.int64]:
    return np.require(table, np.int64, ["ALIGNED"]).ravel()


def _typed(entry: Any) -> str:
    """An entry as a person would type it, with no exponent."""
    if isinstance(entry, float | np.floating):
        return np.format_float_positional(entry, trim="-")
    return f"{entry:f}" if isinstance(entry, Decimal) else str(entry)
