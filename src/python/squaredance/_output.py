"""What every tiling can do: show itself in a notebook, print, and save."""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal

View = Literal[
    "colours", "arrows", "phases", "paths", "height", "surface", "chances", "fluctuations"
]
StrPath = str | os.PathLike[str]

_NOTEBOOK_PIXELS = 600


@dataclass(frozen=True)
class Output:
    """What the native half is to write. With no path, it returns the bytes."""

    path: StrPath | None = None
    format: str | None = None
    view: str = "colours"
    palette: str = "classic"
    size: int | None = None
    curve: bool = True
    frozen: bool = False
    angles: tuple[float, float] | None = None
    line: bool = False


@dataclass(frozen=True)
class Picture:
    """A picture that a notebook shows. `png` holds the bytes of its file."""

    png: bytes = field(repr=False)

    def _repr_png_(self) -> bytes:
        return self.png


class Pictured(ABC):
    """A tiling of any shape."""

    @abstractmethod
    def _write(self, output: Output) -> bytes: ...

    def save(
        self,
        path: StrPath,
        *,
        format: str | None = None,
        view: View = "colours",
        palette: str = "classic",
        size: int | None = None,
        curve: bool = True,
        frozen: bool = False,
        angles: tuple[float, float] | None = None,
    ) -> None:
        """Writes the file that the terminal would. An old one is replaced only by a whole new one.

        Args:
            path: Its extension picks the format: png, svg, pdf, tex, gif, txt, csv, json, jsonl
                or npy.
            format: The terminal's name for a format, such as "boundary", which overrides that.
            view: What a picture shows. Only the diamond has more than colours and arrows.
            palette: "classic", "bright", "print", "plain", or four hexadecimal colours with commas.
            size: The longer side in pixels, if the format has pixels.
            curve: Whether to draw the arctic ellipse or curve, where there is one.
            frozen: Whether to outline the frozen regions, or to give their distances in JSON.
            angles: The turn and the tilt of the surface view, in radians.
        """
        self._write(Output(os.fspath(path), format, view, palette, size, curve, frozen, angles))

    def picture(
        self,
        view: View = "colours",
        *,
        palette: str = "classic",
        size: int = _NOTEBOOK_PIXELS,
        curve: bool = True,
        frozen: bool = False,
        angles: tuple[float, float] | None = None,
    ) -> Picture:
        """A PNG for a notebook to show. The arguments are those of `save`."""
        return Picture(self._write(Output(None, "png", view, palette, size, curve, frozen, angles)))

    def _repr_png_(self) -> bytes:
        return self.picture().png

    def __str__(self) -> str:
        """The terminal's text."""
        return self._write(Output()).decode()
