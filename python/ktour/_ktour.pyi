from collections.abc import Callable, Sequence
from typing import (
    Any,
    Literal,
    Protocol,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    Unpack,
    final,
    overload,
)

class _Array(Protocol):
    def tolist(self) -> Any: ...

class _Frame(Protocol):
    def to_numpy(self) -> Any: ...

_Row: TypeAlias = Sequence[SupportsFloat | None]
_Table: TypeAlias = Sequence[_Row | _Array] | _Array | _Frame
_Board: TypeAlias = _Table | _Row | Sequence[str] | str | bytes
_Pair: TypeAlias = tuple[SupportsIndex, SupportsIndex]
_Size: TypeAlias = SupportsIndex | _Pair | str
_Form: TypeAlias = Literal["grid", "squares", "pairs", "indices"]
_Format: TypeAlias = _Form | Literal["json", "csv", "svg"]

class _Game(TypedDict, total=False):
    start: _Pair | str | None
    closed: bool
    shape: str | Sequence[Sequence[str]] | None
    moves: str | _Pair | Sequence[_Pair] | None

class _Request(_Game, total=False):
    first: int | None

class _Rules(_Request, total=False):
    size: _Size | None
    any: bool
    holes: bool
    input: _Form | None

@final
class Verdict:
    valid: bool
    tour: bool
    closed: bool
    rows: int
    cols: int
    holes: int
    size_guessed: bool
    form: _Form
    first: int
    start: list[int] | None
    legal_moves: int
    illegal_moves: int
    fault_count: int
    faults: list[dict[str, Any]]
    hints: list[dict[str, Any]]
    why: dict[str, Any]
    def to_dict(self, *, why: bool = False) -> dict[str, Any]: ...
    def __bool__(self) -> bool: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Trial:
    passed: bool
    diagnosis: list[str]
    case: str | None
    grid: list[list[int]] | None
    def __bool__(self) -> bool: ...

def conduct(
    solve: Callable[..., str],
    name: str,
    parameters: int,
    size: str | None,
    malformed: bool,
    timeout: float,
) -> Trial: ...
def check_valid_grid(grid: _Table) -> bool: ...
def check(board: _Board, **rules: Unpack[_Rules]) -> Verdict: ...
def exists(size: _Size | None = None, **rules: Unpack[_Game]) -> bool: ...
@overload
def finish(board: _Board, *, format: None = None, **rules: Unpack[_Rules]) -> list[list[int]]: ...
@overload
def finish(board: _Board, *, format: _Format, **rules: Unpack[_Rules]) -> str: ...
@overload
def generate(
    size: _Size | None = None, *, seed: int = 0, format: None = None, **rules: Unpack[_Request]
) -> list[list[int]]: ...
@overload
def generate(
    size: _Size | None = None, *, seed: int = 0, format: _Format, **rules: Unpack[_Request]
) -> str: ...
