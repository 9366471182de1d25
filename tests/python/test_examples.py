"""The examples, run at small sizes."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import squaredance as sd

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, arguments):
    subprocess.run([sys.executable, EXAMPLES / name, *arguments.split()], check=True, timeout=300)


def test_the_four_figures():
    run("figures.py", "--order 20 --count 20")
    names = {path.stem for path in Path().glob("*.png") if path.stat().st_size > 10_000}
    assert names == {"curve", "volume", "difference", "edge"}


def test_the_law_has_tracy_and_widoms_mean():
    law = runpy.run_path(str(EXAMPLES / "figures.py"))["tracy_widom"]
    points = np.linspace(-6, 4, 21)
    shares = np.diff([law(point) for point in points])
    assert shares @ (points[1:] + points[:-1]) / 2 == pytest.approx(-1.771, abs=1e-3)


def test_a_dask_cluster_gives_what_one_process_does():
    run("ensemble.py", "--order 8 --count 50 --batch 8")
    expected = ((sd.heights(8, count=50, seed=0) - sd.mean_heights(8)) ** 2).mean(axis=0)
    np.testing.assert_allclose(np.load("variance.npy"), expected, atol=1e-9)
