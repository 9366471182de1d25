"""Makes four figures of the Aztec diamond with Matplotlib, and saves each as a PNG."""

import argparse
import math
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import CenteredNorm, ListedColormap
from numpy.typing import NDArray

import squaredance as sd

COLOURS = ListedColormap(["#f2b440", "#3563ae", "#dc5a3e", "#72c5bb"])
DIAMOND = (-1, 1, -1, 1)


def show_dominoes(axes: Axes, tiling: sd.Tiling) -> None:
    cells = np.array([list(line) for line in str(tiling).splitlines()])
    kinds = np.select([cells == letter for letter in "NSEW"], [0, 1, 2, 3], np.nan)
    axes.imshow(kinds, cmap=COLOURS, vmin=0, vmax=3, extent=DIAMOND, interpolation_stage="rgba")
    axes.set_axis_off()


def sample_under_its_curve(axes: Axes, order: int) -> None:
    weights = sd.Weights.two_periodic(0.5)
    show_dominoes(axes, sd.sample(order, weights=weights, seed=1))
    for region in sd.curve(weights=weights):
        axes.plot(*region.points.T, color="black", linewidth=1.2)
    axes.set_title("Two-periodic weights, under their arctic curve")


def volume_weighted(axes: Axes, order: int) -> None:
    show_dominoes(axes, sd.sample(order, weights=sd.Weights.volume(math.exp(3 / order)), seed=1))
    axes.set_title("Weighted by $q^\\mathrm{volume}$, with $q = e^{3/n}$")


def difference_of_two(axes: Axes, order: int) -> None:
    first, second = sd.heights(order, count=2, seed=1)
    image = axes.imshow(first - second, cmap="RdBu_r", norm=CenteredNorm(), extent=DIAMOND)
    plt.colorbar(image, shrink=0.6, label="Difference in height")
    axes.set_axis_off()
    axes.set_title("Two fair samples differ only inside the circle")


def frozen_edge(axes: Axes, order: int, count: int) -> None:
    tilings = sd.samples(order, count, seed=1)
    distances = np.array([list(tiling.frozen_distances.values()) for tiling in tilings]).ravel()

    def scaled(distance: NDArray[np.float64]) -> NDArray[np.float64]:
        return (distance - order / math.sqrt(2)) / (2 ** (-5 / 6) * order ** (1 / 3))

    # Bars two cells wide hide the difference between odd and even distances.
    bars = np.arange(distances.min() - 0.5, distances.max() + 2, 2)
    label = f"{distances.size:,} edges at order {order}"
    axes.hist(scaled(distances), scaled(bars), density=True, color="#72c5bb", label=label)
    points = np.linspace(-5, 2, 141)
    law = np.gradient([tracy_widom(point) for point in points], points)
    axes.plot(points, law, color="black", label="Tracy and Widom's $F_2$")
    axes.set(xlabel="Scaled distance from the circle", ylabel="Density", title="The frozen edge")
    axes.legend(frameon=False)


def tracy_widom(point: float) -> float:
    """F2, as the Fredholm determinant of the Airy kernel, by Gauss-Legendre quadrature."""
    nodes, weights = np.polynomial.legendre.leggauss(30)
    nodes, weights = 7 * (nodes + 1), 7 * weights
    # The Airy kernel is the square of the operator whose kernel is Ai(point + x + y).
    root = airy(point + nodes[:, None] + nodes) * np.sqrt(np.outer(weights, weights))
    return float(np.linalg.det(np.eye(len(nodes)) - root @ root))


def airy(x: NDArray[np.float64]) -> NDArray[np.float64]:
    """Ai, from its integral along the line Im t = 1, where the integrand dies away quickly."""
    step = 0.1
    t = np.arange(step / 2, 6, step) + 1j
    return np.exp(1j * (t**3 / 3 + x[..., None] * t)).real.sum(axis=-1) * step / math.pi


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--order", type=int, default=200)
    parser.add_argument("--count", type=int, default=1000, help="samples for the frozen edge")
    parser.add_argument("--folder", type=Path, default=Path())
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    figures = {
        "curve": lambda axes: sample_under_its_curve(axes, given.order),
        "volume": lambda axes: volume_weighted(axes, given.order),
        "difference": lambda axes: difference_of_two(axes, given.order),
        "edge": lambda axes: frozen_edge(axes, given.order, given.count),
    }
    for name, draw in figures.items():
        figure, axes = plt.subplots(figsize=(6, 5), layout="constrained")
        draw(axes)
        figure.savefig(given.folder / f"{name}.png", dpi=200)
        print(given.folder / f"{name}.png")


if __name__ == "__main__":
    main()
