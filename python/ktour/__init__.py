"""Check a knight's tour, and see exactly where and why it is wrong."""

from ._ktour import Trial, Verdict, check, check_valid_grid, exists, finish, generate
from ._testing import test

__all__ = ["Trial", "Verdict", "check", "check_valid_grid", "exists", "finish", "generate", "test"]
