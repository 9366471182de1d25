"""What only Python asks of the package: arrays, pickles, threads, notebooks and interrupts."""

import _thread
import copy
import doctest
import multiprocessing
import pickle
import signal
import threading
import time
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import squaredance as sd

TABLE = np.arange(1, 25).reshape(4, 6)
LO_SHU = np.array([[4, 9, 2], [3, 5, 7], [8, 1, 6]])


def forms_of(table):
    unaligned = np.frombuffer(b"\0" + table.astype(float).tobytes(), offset=1)
    return [
        table.tolist(),
        tuple(table),
        [[Fraction(entry) for entry in row] for row in table.tolist()],
        np.asfortranarray(table, dtype=float),
        table[::-1, ::-1].astype(float)[::-1, ::-1],
        table.repeat(2, axis=1)[:, ::2],
        unaligned.reshape(table.shape),
        *(table.astype(kind) for kind in ["u1", "u8", ">i4", "f2", "f4", ">f8"]),
    ]


def test_any_order_and_type_of_array_is_taken():
    for form in forms_of(TABLE):
        assert sd.Weights(form) == sd.Weights(TABLE.astype(float)) != sd.Weights(TABLE.T)
    for form in forms_of(LO_SHU):
        assert sd.check(form) == sd.check(LO_SHU)
    assert sd.sample(np.int8(5), bias=np.float32(0.25), seed=np.uint64(1)) == sd.sample(
        5, bias=Fraction(1, 4), seed=1
    )


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ([[1, 2], [3]], "row 2 has 1"),
        ([[1, -2], [3, 4]], "row 1 has -2 in column 2"),
        ([[1, None]], "row 1 has NaN in column 2"),
        ([[]], "at least one number"),
        ([1, 2], "rows of numbers"),
        ([[1j]], "real numbers"),
        (np.ma.masked_equal(TABLE, 3), "masked"),
        (np.broadcast_to(np.int8(1), (10**6, 10**6)), "at most 4,000 x 4,000"),
    ],
)
def test_a_bad_table_is_refused(table, words):
    with pytest.raises(ValueError, match=words):
        sd.sample(3, weights=table)


def test_the_verdict_is_exact():
    assert sd.check(LO_SHU / 8).sum == Fraction(15, 8)
    assert sd.check(LO_SHU.astype(object) * Fraction(1, 3)).sum == 5
    assert sd.check(LO_SHU.astype(object) * Decimal("0.1")).sum == Fraction(3, 2)
    assert sd.check(LO_SHU + 2**62).sum == 15 + 3 * 2**62
    spoilt = sd.check([[2**60, 2**60 + 1], [2.0**60, 2**60]])
    assert not spoilt
    assert spoilt.faults
    with pytest.warns(UserWarning, match="set aside"):
        assert sd.check("The Lo Shu\n4 9 2\n3 5 7\n8 1 6").magic
    with pytest.raises(ValueError, match="row 1, column 1"):
        sd.check([[np.nan]])
    with pytest.raises(ValueError, match="not 4 x 6"):
        sd.check(TABLE)


def test_too_large_a_result_is_refused():
    for bulk in [sd.heights, sd.samples]:
        with pytest.raises(sd.TooLargeError, match="GB"):
            bulk(50_000, count=10**9)


def test_results_pickle():
    tiling = sd.sample(33, weights=TABLE)
    tiling_size = len(pickle.dumps(tiling))
    assert tiling.heights.nbytes > tiling_size == len(pickle.dumps(tiling))
    board = sd.Board(np.ones((2, 4)))
    heap = sd.Hexagon(2, 3, 4).sample(q=0.5)
    for result in [tiling, tiling.weights, board, board.sample(), heap, sd.check(LO_SHU)]:
        for again in [pickle.loads(pickle.dumps(result)), copy.deepcopy(result)]:
            assert (again, str(again), hash(again)) == (result, str(result), hash(result))
    region = sd.curve()[0]
    assert (pickle.loads(pickle.dumps(region)).points == region.points).all()


def test_a_drawn_seed_is_kept():
    first, second = sd.sample(12), sd.sample(12)
    assert first != second
    assert first == sd.sample(12, seed=first.seed)


def test_a_notebook_gets_a_picture():
    tiling = sd.sample(2, seed=1)
    assert tiling._repr_png_().startswith(b"\x89PNG")
    assert repr(tiling) == "Tiling(order=2, bias=0.5, seed=1, weights=None)"
    assert tiling.picture("height", size=32)._repr_png_() != tiling.picture(size=32).png


def test_a_failed_save_leaves_the_old_file():
    Path("old.svg").write_text("old")
    with pytest.raises(ValueError, match="PNG works"):
        sd.sample(3).save("old.svg", view="surface")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.svg": "old"}
    with pytest.raises(FileNotFoundError, match="nowhere"):
        sd.sample(3).save("nowhere/a.txt")


@pytest.mark.parametrize(
    "endless",
    [
        lambda: sd.chances(1000),
        lambda: sd.samples(60, count=50_000, bias=0.3),
        lambda: sd.sample(3).save("old.png", size=16_000),
    ],
    ids=["chances", "samples", "save"],
)
def test_long_work_lets_threads_run_and_stops_on_ctrl_c(endless):
    Path("old.png").write_text("old")
    # A shell's background jobs start with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only while the work does not hold the interpreter's lock.
    threading.Timer(0.1, _thread.interrupt_main).start()
    start = time.process_time()
    with pytest.raises(KeyboardInterrupt):
        endless()
    # Left to finish, each would take the processor about a minute in the tests' build.
    assert time.process_time() - start < 15
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.png": "old"}


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_use_threads_too():
    square = sd.bimagic(9, seed=1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert (pool.apply_async(sd.bimagic, [9], {"seed": 1}).get(60) == square).all()


def test_the_package_documents_itself():
    assert doctest.testmod(sd) == (0, 2)
    assert all(getattr(sd, name).__doc__ for name in sd.__all__)
    assert Path(sd.__file__).with_name("py.typed").exists()
