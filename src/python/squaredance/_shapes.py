"""Rectangles, hexagons and drawn boards."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _input, _native
from ._output import Output, Pictured

_LONGEST_BOARD_SIDE = 64


@dataclass(frozen=True, repr=False)
class _RegionTiling(Pictured):
    seed: int
    _region: _native.Region = field(hash=False)
    _sample: _native.Sample = field(hash=False)

    def _write(self, output: Output) -> bytes:
        return self._region.write(self.seed, self._sample, output)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of seed {self.seed}>"


class ShapeTiling(_RegionTiling):
    """A domino tiling of a rectangle or a board. It shows as a picture in a notebook."""

    @property
    def directions(self) -> NDArray[np.str_]:
        """For each cell, the "N", "S", "E" or "W" of its domino, or "." in a gap."""
        lines = str(self).splitlines()
        return np.array(lines).view("U1").reshape(len(lines), -1)


@dataclass(frozen=True, repr=False)
class HexagonTiling(_RegionTiling):
    """A lozenge tiling of a hexagon, which is a heap of cubes. It shows as one in a notebook."""

    hexagon: Hexagon

    @property
    def stacks(self) -> NDArray[np.int64]:
        """The number of cubes in each stack, of shape (a, b). It is a plane partition."""
        return self._sample.stacks().reshape(self.hexagon.a, self.hexagon.b)


class _Region:
    def _region(self) -> _native.Region:
        raise NotImplementedError

    def count(self) -> int:
        """The exact number of its tilings."""
        return int.from_bytes(self._region().count(), "little")


class _DominoRegion(_Region):
    def sample(self, *, seed: int | None = None) -> ShapeTiling:
        """A random tiling. All are equally likely. If there is none, the ValueError says why."""
        region, seed = self._region(), _native.seed_or_fresh(seed)
        return ShapeTiling(seed, region, region.sample(seed))


@dataclass(frozen=True)
class Rectangle(_DominoRegion):
    """A rectangle, to be tiled with dominoes. Its sides can add up to 4,002."""

    width: int
    height: int

    def __post_init__(self) -> None:
        self._region()

    def _region(self) -> _native.Region:
        return _native.Region("shape", f"rectangle:{self.width},{self.height}", None)


@dataclass(frozen=True)
class Hexagon(_Region):
    """A hexagon, to be tiled with lozenges. Its three sides can add up to 2,001.

    A tiling is a heap of cubes in a box that has `a` rows of `b` stacks, and is `c` cubes high.
    """

    a: int
    b: int
    c: int

    def __post_init__(self) -> None:
        self._region()

    def _region(self, q: float | None = None) -> _native.Region:
        return _native.Region("shape", f"hexagon:{self.a},{self.b},{self.c}", q)

    def sample(self, *, seed: int | None = None, q: float | None = None) -> HexagonTiling:
        """A random tiling. All are equally likely, unless each cube is given the weight `q`."""
        region, seed = self._region(q), _native.seed_or_fresh(seed)
        return HexagonTiling(seed, region, region.sample(seed), self)

    def log_total_weight(self, q: float = 1.0) -> float:
        """The natural logarithm of the sum of q ** cubes over all its tilings."""
        return self._region(q).log_total_weight()


class Board(_DominoRegion):
    """Any cells of a grid of up to 64 x 64, to be tiled with dominoes.

    Args:
        cells: An array or lists with 1 or True for a cell, and 0 or False for a gap. Or text that
            the terminal's --board reads, such as lines of # and dots.
        cell: For text, the character that stands for a cell, if that is not plain.
    """

    def __init__(self, cells: ArrayLike, *, cell: str | None = None) -> None:
        if isinstance(cells, str):
            self._board, notes = _native.Region.read_board(cells, cell)
            _input.warn(notes)
            return
        if cell is not None:
            raise ValueError("cell is for a board that is given as text")
        table = _input.table(cells, "the board")
        if max(table.shape) > _LONGEST_BOARD_SIDE:
            # The native half refuses this shape, so the entries need no converting.
            self._board = _native.Region.board(np.broadcast_to(True, table.shape))
        elif np.any((table != 0) & (table != 1)):
            raise ValueError("the board must hold only 1 for a cell and 0 for a gap")
        else:
            self._board = _native.Region.board(table.astype(bool))

    def _region(self) -> _native.Region:
        return self._board

    def __eq__(self, other: object) -> bool:
        return self._board == other._board if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return str(self._board)

    def __repr__(self) -> str:
        return f"Board({str(self)!r})"
