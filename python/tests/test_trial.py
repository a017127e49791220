import contextlib
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ktour


class Solution:
    def __init__(self):
        self.calls = []

    def checkValidGrid(self, grid):
        print("looking")
        self.calls.append(grid)
        answer = np.bool_(ktour.check_valid_grid(self.calls[0]))
        grid.clear()
        return answer


@pytest.mark.parametrize(
    "solution", [ktour.check_valid_grid, Solution, Solution(), Solution().checkValidGrid]
)
def test_right_solutions_pass_in_silence(solution, capsys):
    trial = ktour.test(solution, malformed=True)
    assert (bool(trial), trial.grid, trial.diagnosis) == (True, None, [])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("solution", "diagnosis"),
    [
        (lambda grid: ktour.check(grid, any=True).valid, "never checks that the top-left square"),
        (lambda grid: ktour.check_valid_grid(grid) or "no", "returns 'no' for every invalid grid"),
        (lambda grid: grid[3] and ktour.check_valid_grid(grid), "crashes on every 3×3 grid"),
        (lambda grid: sys.exit(), "crashes on every grid"),
    ],
)
def test_failures_are_diagnosed(solution, diagnosis):
    trial = ktour.test(solution)
    assert not trial
    assert trial.diagnosis[0].startswith(diagnosis)
    assert str(trial.grid).replace(" ", "") in repr(trial)


def test_an_endless_loop_is_stopped_on_any_thread():
    def endless(grid):
        with contextlib.suppress(BaseException):
            while True:
                pass
        while True:
            pass

    with ThreadPoolExecutor() as pool:
        trial = pool.submit(ktour.test, endless, timeout=0.05).result()
    assert trial.diagnosis[0].startswith("runs out of time on one 3×3 grid")


def test_an_interrupt_and_bad_arguments_are_not_failures():
    def interrupted(grid):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ktour.test(interrupted)
    with pytest.raises(TypeError):
        ktour.test([[0]])
    with pytest.raises(ValueError, match="timeout"):
        ktour.test(len, timeout=-1)


def test_none_counts_as_false():
    trial = ktour.test(lambda grid: ktour.check_valid_grid(grid) or None)
    assert trial
    assert "returns None" in repr(trial)


class Solver:
    def tourOfKnight(self, m, n, r, c):
        return np.array(ktour.generate((m, n), start=(r, c)))


def knightTour(n):
    return ktour.generate(n) if ktour.exists(n) else []


def knight_tour(n, m, unused=None):
    return ktour.generate((n, m)) if ktour.exists((n, m)) else None


@pytest.mark.parametrize(
    ("solver", "task"),
    [
        (Solver, "LeetCode 2664"),
        (Solver().tourOfKnight, "LeetCode 2664"),
        (knightTour, "GeeksforGeeks"),
        (knight_tour, "Coding Ninjas"),
    ],
)
def test_right_solvers_pass(solver, task):
    trial = ktour.test(solver)
    assert (bool(trial), trial.case) == (True, None)
    assert task in repr(trial)


def test_a_solver_is_asked_the_sizes_given():
    def tourOfKnight(m, n, r, c):
        return ktour.generate((m, n), start=(c, r))

    trial = ktour.test(tourOfKnight, size="5-6")
    assert trial.diagnosis[0].startswith("swaps the row and column")
    assert trial.case == "tourOfKnight(5, 5, 0, 2)"
    with pytest.raises(ValueError, match="square"):
        ktour.test(knightTour, size="3x4")
