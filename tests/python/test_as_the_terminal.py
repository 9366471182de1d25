"""A seed gives what it gives in the terminal, and bad input is refused in the same words."""

import io
import json
import math
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import squaredance as sd

TABLE = np.random.default_rng(1).uniform(0.5, 2, (20, 20))
LAWS = {
    "": {},
    "--bias 0.7": {"bias": 0.7},
    "--two-periodic 0.5": {"weights": sd.Weights.two_periodic(0.5)},
    "--q 1.1 --bias 0.4": {"weights": sd.Weights.volume(1.1), "bias": 0.4},
    "--random-weights each:1 --weights-seed 4": {"weights": sd.Weights.random("each:1", seed=4)},
    "--domino-weights table.npy": {"weights": TABLE},
    "--weights 1:2:3:4,2:1:1:5": {"weights": sd.Weights.blocks([[[1, 2, 3, 4], [2, 1, 1, 5]]])},
    "--weights 1,2 --split 3;1": {
        "weights": sd.Weights.split(sd.Weights.blocks("1 2"), sd.Weights.blocks([[3], [1]]))
    },
}


def array(terminal, arguments):
    return np.load(io.BytesIO(terminal.bytes(arguments)))


@pytest.mark.parametrize(("flags", "law"), LAWS.items(), ids=LAWS)
def test_the_diamond(terminal, flags, law):
    np.save("table.npy", TABLE)
    diamond = f"--order 10 {flags}"
    tiling = sd.sample(10, seed=1, **law)
    assert str(tiling) == terminal.text(f"tile {diamond} --seed 1")
    heights = array(terminal, f"tile {diamond} --seed 1 --count 3 --format heights")
    assert_array_equal(sd.heights(10, count=3, seed=1, **law), heights, strict=True)
    assert_array_equal(tiling.heights, heights[0], strict=True)
    assert_array_equal(sd.chances(10, **law), array(terminal, f"chances {diamond}"), strict=True)
    mean = array(terminal, f"chances {diamond} --mean-heights")
    assert_array_equal(sd.mean_heights(10, **law), mean, strict=True)
    assert sd.log_total_weight(10, **law) == float(terminal.text(f"count {diamond} --log"))


def test_many_samples_on_many_threads_keep_their_order(terminal):
    # There are more than one group holds, and the seeds wrap round.
    seed, count = 2**64 - 2, 4200
    expected = array(terminal, f"tile --order 3 --seed {seed} --count {count} --format heights")
    assert_array_equal(sd.heights(3, count, seed=seed), expected)
    assert sd.samples(9, 3, seed=seed)[-1] == sd.sample(9, seed=0)


@pytest.mark.parametrize(
    "extension", ["txt", "jsonl", "json", "csv", "npy", "svg", "png", "tex", "pdf", "gif"]
)
def test_files(terminal, extension):
    look = {"view": "paths", "palette": "print", "size": 40, "curve": False, "frozen": True}
    sd.sample(3, bias=0.3, seed=5).save(Path(f"ours.{extension}"), **look)
    flags = "--view paths --palette print --size 40 --no-ellipse --frozen"
    terminal.bytes(f"tile --order 3 --bias 0.3 --seed 5 {flags} -o theirs.{extension}")
    assert Path(f"ours.{extension}").read_bytes() == Path(f"theirs.{extension}").read_bytes()


def test_counts_and_frozen_distances(terminal):
    tiling = sd.sample(30, bias=0.3, seed=2)
    stats = json.loads(terminal.text("tile --order 30 --bias 0.3 --seed 2 --frozen --format stats"))
    assert tiling.frozen_distances == stats["frozen"]
    assert tiling.counts == {side: stats[side] for side in stats["frozen"]}


def test_the_curve(terminal):
    expected = json.loads(terminal.text("curve --two-periodic 0.5"))["regions"]
    regions = sd.curve(weights=sd.Weights.two_periodic(0.5))
    assert len(regions) == 5
    for region, printed in zip(regions, expected, strict=True):
        assert (region.phase, list(region.slope)) == (printed["phase"], printed["slope"])
        np.testing.assert_allclose(region.points, printed["points"], atol=1e-5)


def test_shapes_and_boards(terminal):
    Path("ring.txt").write_text("####\n#..#\n####\n")
    ring = sd.Board([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]])
    assert ring == sd.Board("####\n#..#\n####\n")
    regions = {
        "--shape hexagon:9,10,11": sd.Hexagon(9, 10, 11),
        "--shape rectangle:14,12": sd.Rectangle(14, 12),
        "--board ring.txt": ring,
    }
    for flags, region in regions.items():
        assert region.count() == int(terminal.text(f"count {flags}"))
        tiling = region.sample(seed=3)
        assert str(tiling) == terminal.text(f"tile {flags} --seed 3")
        assert tiling.picture(size=32).png == terminal.bytes(
            f"tile {flags} --seed 3 --size 32 --format png"
        )
    heap = sd.Hexagon(3, 4, 5).sample(q=0.8, seed=1)
    expected = terminal.text("tile --shape hexagon:3,4,5 --q 0.8 --seed 1")
    assert_array_equal(heap.stacks, np.loadtxt(io.StringIO(expected)))
    assert ring.sample().directions[1, 1] == "."
    assert sd.Hexagon(3, 3, 3).log_total_weight() == pytest.approx(math.log(980))
    assert sd.count(20) == int(terminal.text("count --order 20"))


def test_squares(terminal):
    squares = {
        "magic --order 5": sd.magic(5),
        "magic --order 8 --method most-perfect": sd.magic(8, method="most-perfect"),
        "bimagic --order 9 --seed 7": sd.bimagic(9, seed=7),
        "bimagic --order 32 --seed 7 --trimagic": sd.bimagic(32, seed=7, trimagic=True),
    }
    for arguments, square in squares.items():
        sd.save_square(square, "square.txt")
        assert Path("square.txt").read_text() == terminal.text(arguments)
        expected = json.loads(terminal.text("check square.txt --json"))
        assert square.tolist() == expected.pop("cells")
        verdict = sd.check(square)
        assert {name: getattr(verdict, name) for name in expected} == expected


REFUSALS = {
    "tile --order 0": lambda: sd.sample(0),
    "tile --order 50001": lambda: sd.heights(50001),
    "tile --order 2.5": lambda: sd.sample(2.5),
    "tile --order 3 --bias 1.5": lambda: sd.sample(3, bias=1.5),
    "tile --order 3 --bias nan": lambda: sd.sample(3, bias=math.nan),
    "tile --order 3 --seed -1": lambda: sd.sample(3, seed=-1),
    "tile --order 3 --count 0": lambda: sd.heights(3, count=0),
    "tile --order 3 --weights 0": lambda: sd.sample(3, weights=[[0]]),
    "tile --order 2001 --q 2": lambda: sd.sample(2001, weights=sd.Weights.volume(2)),
    "tile --order 51 -o a.tex": lambda: sd.sample(51).save("a.tex"),
    "tile --order 3 --view sideways": lambda: sd.sample(3).picture("sideways"),
    "tile --shape rectangle:3,3": lambda: sd.Rectangle(3, 3).sample(),
    "tile --shape hexagon:0,1,1": lambda: sd.Hexagon(0, 1, 1),
    "chances --order 4001": lambda: sd.chances(4001),
    "curve --weights 0,1;1,1": lambda: sd.curve(weights=sd.Weights.blocks("0,1;1,1")),
    "magic --order 2": lambda: sd.magic(2),
    "bimagic --order 7": lambda: sd.bimagic(7),
}


@pytest.mark.parametrize(("arguments", "call"), REFUSALS.items(), ids=REFUSALS)
def test_refusals(terminal, arguments, call):
    with pytest.raises(ValueError, match=r"\w") as raised:
        call()
    # The terminal names a flag where Python names an argument.
    assert str(raised.value).split(" must ")[-1] in terminal.refusal(arguments)
