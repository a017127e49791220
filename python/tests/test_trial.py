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
        (lambda grid: ktour.check(grid, any=True).valid, "ignores the start"),
        (lambda grid: ktour.check_valid_grid(grid) or None, "returns None for every invalid grid"),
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
    assert trial.diagnosis[0].startswith("times out on one 3×3 grid")


def test_an_interrupt_and_bad_arguments_are_not_failures():
    def interrupted(grid):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ktour.test(interrupted)
    with pytest.raises(TypeError):
        ktour.test([[0]])
    with pytest.raises(ValueError, match="timeout"):
        ktour.test(len, timeout=-1)
