import random
import subprocess
import sys
import threading
from fractions import Fraction
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

import ktour

BROKEN = [[0, 3, 6], [5, 8, 1], [2, 7, 4]]


def path_of(grid):
    cells = sorted((step, (r, c)) for r, row in enumerate(grid) for c, step in enumerate(row))
    return [square for _, square in cells]


def oracle(grid):
    steps = sorted(step for row in grid for step in row)
    moves = ({abs(a - c), abs(b - d)} for (a, b), (c, d) in pairwise(path_of(grid)))
    whole = steps == list(range(len(grid) ** 2))
    return whole and grid[0][0] == 0 and all(move == {1, 2} for move in moves)


def test_agrees_with_the_oracle():
    chance = random.Random(2596)
    for seed in range(500):
        side = chance.randrange(5, 14)
        grid = ktour.generate(side, seed=seed)
        if seed % 3:
            row, col = chance.randrange(side), chance.randrange(side)
            grid[row][col] += chance.choice([1, -1, 256, 2**32, -(2**32), 2**62])
        for form in (grid, tuple(map(tuple, grid)), np.array(grid), list(np.array(grid))):
            assert ktour.check_valid_grid(form) is oracle(grid)
            assert bool(ktour.check(form)) is oracle(grid)


@pytest.mark.parametrize(
    "dtype",
    [order + kind + size for order in "<>" for kind in "iuf" for size in "1248"[kind == "f" :]],
)
def test_arrays_of_any_type_order_and_stride(dtype):
    tour = np.array(ktour.generate(6), dtype=dtype)
    spread = np.zeros((12, 18), dtype=dtype)
    spread[::2, ::3] = tour
    for array in (tour, np.asfortranarray(tour), spread[::2, ::3], tour.astype(object)):
        assert ktour.check_valid_grid(array)
    assert ktour.check(tour[::-1], any=True).start == [5, 0]


@pytest.mark.parametrize("dtype", ["i4", "i8", "f8", "u4"])
def test_large_arrays_are_checked_where_they_lie(dtype):
    array = np.array(ktour.generate(400), dtype=dtype)
    assert ktour.check_valid_grid(array)
    assert ktour.check_valid_grid(array.T)
    array[399, 7] += {"i8": 2**32, "f8": 0.25}.get(dtype, 1)
    assert not ktour.check_valid_grid(array)


@pytest.mark.parametrize(
    "grid",
    [
        *([], [[]], [[0], []], [[0, 1], [2]], np.zeros((0, 0)), np.zeros(0)),
        [[0] * 40000] + [[]] * 40000,
        *([[10**5000]], [[2**64]], [[0.5]], [[float("nan")]], [[Fraction(1, 10**400)]]),
        *(np.array([[0.5]]), np.array([[np.nan]]), np.array([[2**63]], dtype="u8")),
    ],
    ids=lambda _: "",
)
def test_malformed_grids_are_false(grid):
    assert ktour.check_valid_grid(grid) is False


@pytest.mark.parametrize(
    "board", [None, 5, {}, [0], [["0"]], [[[0]]], np.zeros((1, 1, 1)), np.array([["a"]])]
)
@pytest.mark.parametrize("function", [ktour.check_valid_grid, ktour.check])
def test_wrong_types_raise_type_error(function, board):
    with pytest.raises(TypeError):
        function(board)


def test_a_masked_cell_is_not_read_through_its_mask():
    assert not ktour.check_valid_grid(np.ma.masked_equal(ktour.generate(5), 24))


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("no solution", "no board found"),
        ("[[0, 2.5]]", "line 1, column 6: `2.5` is not a whole number"),
        ([[0, 1], [2]], "ragged"),
        ([], "no squares"),
        (f"{BROKEN} {BROKEN}", "more than one board"),
    ],
)
def test_what_is_no_board_raises_value_error(board, message):
    with pytest.raises(ValueError, match=message):
        ktour.check(board)


def test_the_verdict_has_the_json_fields():
    verdict = ktour.check(BROKEN)
    assert (verdict.valid, verdict.tour, verdict.closed, verdict.rows) == (False, False, False, 3)
    assert [(f["kind"], f["step"], f["to"]) for f in verdict.faults] == [
        ("illegal_move", 8, [1, 1])
    ]
    assert verdict.to_dict()["fault_count"] == 1
    assert not hasattr(verdict, "colour")
    assert str(10**30) in repr(ktour.check([[10**30]]))
    assert ElementTree.fromstring(verdict._repr_svg_()).tag.endswith("svg")


def test_rules_and_forms():
    rules = {"start": (1, 2), "first": 1, "closed": True}
    grid = ktour.generate((6, 8), **rules)
    assert not ktour.check(grid)
    assert ktour.check(grid, size="6x8", **rules)
    assert ktour.check(path_of(grid), size=(6, 8), start="c5")
    assert ktour.check(np.array(path_of(grid)), any=True).form == "pairs"
    for form in ("grid", "json", "csv", "squares", "pairs"):
        assert ktour.check(ktour.generate((6, 8), format=form, **rules), any=True, **rules)


def test_bad_requests():
    with pytest.raises(ValueError, match="there is no closed tour of 5×5"):
        ktour.generate(5, closed=True)
    for arguments in ({"size": -1}, {"size": 10**30}, {"size": 8, "first": 2}):
        with pytest.raises(ValueError, match=r"size|limit|first"):
            ktour.generate(**arguments)
    with pytest.raises(ValueError, match="png"):
        ktour.generate(8, format="png")
    with pytest.raises(TypeError):
        ktour.generate(8.5)


@pytest.mark.parametrize(
    ("board", "fault"),
    [
        (BROKEN, "step 8: illegal move from (2,1) to (1,1)"),
        (ktour.generate(8, first=1, start=(3, 3)), "numbered from 1 instead of 0"),
        ([[0, -1, -1], [-1, -1, 1], [2, -1, -1]], "stopped after step 2 at (2,0)"),
    ],
)
def test_a_failed_assert_shows_the_first_fault(tmp_path, board, fault):
    test = tmp_path / "test_solver.py"
    test.write_text(f"import ktour\nboard = {board}\ndef test():\n  assert ktour.check(board)\n")
    ran = subprocess.run([sys.executable, "-m", "pytest", test], capture_output=True, text=True)
    assert fault in ran.stdout


def test_a_large_check_lets_other_threads_run():
    grid, ticks, stop = np.array(ktour.generate(1000)), [], threading.Event()

    def tick():
        while not stop.wait(0.0001):
            ticks.append(1)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now only a release of the GIL lets the other thread in.
    thread = threading.Thread(target=tick)
    thread.start()
    try:
        assert any(ktour.check_valid_grid(grid) and ticks for _ in range(2000))
    finally:
        stop.set()
        thread.join()
        sys.setswitchinterval(interval)


def test_another_thread_may_write_equal_numbers_into_a_list():
    grid, stop = ktour.generate(30), threading.Event()

    def rewrite():
        while not stop.is_set():
            for row in grid:
                for col, step in enumerate(row):
                    row[col] = step + 1 - 1  # A new object, so the old one is freed.

    thread = threading.Thread(target=rewrite)
    thread.start()
    try:
        assert all(ktour.check_valid_grid(grid) for _ in range(20_000))
    finally:
        stop.set()
        thread.join()


def test_numpy_is_not_needed():
    script = "import sys; sys.modules['numpy'] = None; import ktour; assert ktour.check([[0]])"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
