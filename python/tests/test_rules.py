"""Other inputs, shapes and pieces, finishing, pickling and lack of memory."""

import copy
import multiprocessing
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import ktour

TOUR = ktour.generate(6, seed=3)
PATH = [divmod(int(index), 6) for index in np.argsort(TOUR, axis=None)]
NAMES = [f"{'abcdef'[col]}{6 - row}" for row, col in PATH]
INDICES = [row * 6 + col for row, col in PATH]
STUCK = [[step if step < 20 else None for step in row] for row in TOUR]
RING = ["...", ".#.", "..."]


def test_every_mark_for_an_unvisited_square_is_the_same():
    minus = np.array([[-1 if step is None else step for step in row] for row in STUCK])
    frame, expected = pd.DataFrame(STUCK), ktour.check(minus.tolist()).to_dict()
    masked = np.ma.masked_equal(minus, -1)
    for board in (STUCK, np.array(STUCK), frame, frame.astype("Int64"), masked, minus.T.copy().T):
        assert ktour.check(board).to_dict() == expected
        assert ktour.check_valid_grid(board) is False


def test_frames():
    for frame in (pd.DataFrame(TOUR), pd.DataFrame(TOUR, columns=list("abcdef"))):
        assert ktour.check_valid_grid(frame)
        assert ktour.check(frame, start=(0, 0)).to_dict() == ktour.check(TOUR).to_dict()
    assert ktour.check(pd.DataFrame(PATH))
    assert ktour.check(pd.Series(NAMES))
    oblong = ktour.generate((3, 4))
    assert ktour.check(pd.DataFrame(oblong, columns=list("abcd")), size=(3, 4))


def test_a_frames_headings_say_what_its_columns_are():
    path = [divmod(int(index), 4) for index in np.argsort(ktour.generate((3, 4)), axis=None)]
    frame = pd.DataFrame(path, columns=["row", "col"])
    for table in (frame, frame[["col", "row"]], frame.reset_index(names="step")):
        assert ktour.check(table, size=(3, 4))


def test_a_transposed_array_keeps_its_own_squares():
    array = np.array(ktour.generate(6, start=(0, 1))).T
    assert ktour.check(array, start=(1, 0))
    assert not ktour.check(array, start=(0, 1))
    assert ktour.check(array, any=True).start == [1, 0]


def test_square_names():
    for names in (NAMES, tuple(NAMES), np.array(NAMES), [name.upper() for name in NAMES]):
        verdict = ktour.check(names)
        assert (verdict.valid, verdict.form) == (True, "squares")
    assert not ktour.check(NAMES[:-1])
    assert not ktour.check(["a8"], size=8)
    for stray in ("", "done", "a1 b3", "1,2"):
        with pytest.raises(ValueError, match="item 36"):
            ktour.check([*NAMES, stray])


def test_a_solver_stuck_at_its_start_has_made_no_tour():
    for board, rules in (([(0, 0)], {}), ([0], {"input": "indices"}), (["a1"], {})):
        with pytest.raises(ValueError, match="only one square"):
            ktour.check(board, **rules)
        assert ktour.check(board, size=1, **rules)


def test_input_says_what_numbers_are():
    for indices in (INDICES, np.array(INDICES), [index + 1 for index in INDICES]):
        assert ktour.check(indices, input="indices")
    assert ktour.check(ktour.generate(6, format="indices"), input="indices")
    assert ktour.check(np.reshape(INDICES, (6, 6)), input="indices")
    assert ktour.check(np.ravel(TOUR), input="grid", size=6)
    assert ktour.check([[0, 0], [1, 2]], input="pairs", size=3).legal_moves == 1
    assert ktour.check([[0, 1], [2, 3], [4, 5]], input="grid").form == "grid"
    with pytest.raises(ValueError, match="not whole"):
        ktour.check([*INDICES, 1.5], input="indices")
    with pytest.raises(TypeError, match="indices"):
        ktour.check(INDICES)


def test_a_table_of_the_size_asked_for_is_a_grid():
    rows = ktour.generate((3, 2), moves="0,1")
    for table in (rows, [tuple(row) for row in rows], np.array(rows)):
        assert ktour.check(table, size=(3, 2), moves="0,1")
        assert ktour.check(table, shape=[".."] * 3, moves="0,1")
        assert ktour.check(table, size=6).form == "pairs"
    assert ktour.generate((3, 2), moves="0,1", format="grid") == f"{rows}\n".replace(" ", "")


@pytest.mark.parametrize("shape", [RING, "\n".join(RING), [list(row) for row in RING]])
def test_shapes(shape):
    tour = ktour.generate(shape=shape, closed=True)
    assert tour[1][1] == -1
    assert ktour.check(tour, shape=shape, closed=True).holes == 1
    assert ktour.check(tour, holes=True)
    assert not ktour.check(tour)
    assert ktour.check(ktour.generate(shape=shape, format="csv"), shape=shape)
    assert ktour.check(ktour.finish([(0, 0), (1, 2)], shape=shape), shape=shape)
    assert ktour.exists(shape=shape)


@pytest.mark.parametrize("moves", ["0,3+2,2", [(0, 3), (2, 2)], (2, 3)])
def test_pieces(moves):
    tour = ktour.generate(10, moves=moves)
    assert ktour.check(tour, moves=moves)
    assert 'moves="' in repr(ktour.check(tour))


@pytest.mark.parametrize(
    ("rules", "error"),
    [
        ({"shape": RING, "holes": True}, ValueError),
        ({"shape": RING, "size": 4}, ValueError),
        ({"shape": "..x"}, ValueError),
        ({"shape": (3, 3)}, TypeError),
        ({"moves": (0, 0)}, ValueError),
        ({"input": "png"}, ValueError),
        ({"closed": "no"}, TypeError),
        ({"colsed": True}, TypeError),
    ],
)
def test_bad_rules(rules, error):
    with pytest.raises(error):
        ktour.check(TOUR, **rules)


def test_why_and_finish_agree():
    walk = [(0, 0), (1, 2), (0, 4), (2, 3), (0, 2), (2, 1)]
    why = ktour.check(walk, size=6, closed=True).why
    assert (why["keep"], why["exact"]) == (5, True)
    assert why["message"] in repr(ktour.check(walk, size=6, closed=True))
    tour = ktour.finish(walk, size=6, closed=True)
    assert ktour.check(tour, closed=True)
    assert [tour[row][col] for row, col in [*walk[:5], why["instead"]]] == list(range(6))
    assert ktour.check(ktour.finish(STUCK, format="squares"))
    with pytest.raises(ValueError, match="no tour"):
        ktour.finish([(0, 1), (2, 2)], size=5)


def test_exists():
    assert [ktour.exists(side) for side in range(1, 7)] == [True, False, False, False, True, True]
    assert not ktour.exists(5, start=(0, 1))
    assert not ktour.exists(5, closed=True)
    assert not ktour.exists(8, moves="2,3")


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        (STUCK, {"closed": True}),
        (np.array(STUCK, dtype=float).T, {}),
        (NAMES[:9], {"size": 6, "start": "b9"}),
        ([(row + 1, col + 1) for row, col in PATH], {}),
        (PATH[:2], {"shape": RING, "moves": (2, 3)}),
        ([index + 1 for index in INDICES[:9]] + [-7], {"input": "indices"}),
        (np.ravel(TOUR), {"input": "grid", "size": 6}),
        ([[10**30]], {}),
        (b"[[0, 3, 6], [5, -1, 1], [2, 7, 4]]", {"holes": True}),
    ],
)
def test_verdicts_pickle(board, rules):
    verdict = ktour.check(board, **rules)
    for again in (pickle.loads(pickle.dumps(verdict)), copy.deepcopy(verdict)):
        assert (again.to_dict(why=True), repr(again)) == (verdict.to_dict(why=True), repr(verdict))


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_forked_workers_check_large_boards_after_their_parent_has():
    large = np.array(ktour.generate(600))
    assert ktour.check(large)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        verdicts = pool.map_async(ktour.check, [large, STUCK]).get(60)
    assert [verdict.valid for verdict in verdicts] == [True, False]


STARVED = """
import ktour, pickle, resource
from pathlib import Path
rows = [[0] * 1500] * 1500
text, verdict = ktour.generate(1500, format="csv"), ktour.check(rows)
names, odd, shape = ["a1"] * 2_000_000, [[2**40] * 1000] * 1000, ["." * 2000] * 2000
calls = [
    lambda: ktour.check_valid_grid(rows), lambda: ktour.check(text), lambda: ktour.check(names),
    lambda: ktour.check(odd), lambda: ktour.generate(1500), lambda: repr(verdict),
    lambda: ktour.generate(1500, format="svg"), lambda: pickle.dumps(verdict), lambda: verdict.why,
    lambda: ktour.finish([(0, 0), (1, 2)], size=1500),
    lambda: ktour.generate(shape=shape, moves=(2, 3)),
]
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (SPARE << 20), -1))
for call in calls:
    try:
        call()
    except MemoryError:
        print("starved")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
@pytest.mark.parametrize("spare", [2, 12, 30])
def test_lack_of_memory_is_memory_error(spare):
    script = f"SPARE = {spare}{STARVED}"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "starved" in ran.stdout
