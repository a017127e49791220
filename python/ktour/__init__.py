"""Check a knight's tour, and see exactly where and why it is wrong."""

from ._ktour import Verdict, check, check_valid_grid, generate

__all__ = ["Verdict", "check", "check_valid_grid", "generate"]
