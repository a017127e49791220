from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, SupportsFloat, SupportsIndex, TypeAlias, final, overload

class _Array(Protocol):
    def tolist(self) -> Any: ...

_Table: TypeAlias = Sequence[Sequence[SupportsFloat] | _Array] | _Array
_Pair: TypeAlias = tuple[SupportsIndex, SupportsIndex]
_Size: TypeAlias = SupportsIndex | _Pair | str
_Format: TypeAlias = Literal["grid", "json", "csv", "squares", "pairs", "svg"]

@final
class Verdict:
    valid: bool
    tour: bool
    closed: bool
    rows: int
    cols: int
    form: Literal["grid", "squares", "pairs"]
    first: int
    start: list[int] | None
    legal_moves: int
    illegal_moves: int
    fault_count: int
    faults: list[dict[str, Any]]
    def to_dict(self) -> dict[str, Any]: ...
    def __bool__(self) -> bool: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Trial:
    passed: bool
    diagnosis: list[str]
    grid: list[list[int]] | None
    def __bool__(self) -> bool: ...

def conduct(
    solve: Callable[[list[list[int]]], object], malformed: bool, timeout: float
) -> Trial: ...
def check_valid_grid(grid: _Table) -> bool: ...
def check(
    board: _Table | str | bytes,
    *,
    size: _Size | None = None,
    start: _Pair | str | None = None,
    first: int | None = None,
    any: bool = False,
    closed: bool = False,
) -> Verdict: ...
@overload
def generate(
    size: _Size,
    *,
    start: _Pair | str | None = None,
    first: int | None = None,
    closed: bool = False,
    seed: int = 0,
    format: None = None,
) -> list[list[int]]: ...
@overload
def generate(
    size: _Size,
    *,
    start: _Pair | str | None = None,
    first: int | None = None,
    closed: bool = False,
    seed: int = 0,
    format: _Format,
) -> str: ...
