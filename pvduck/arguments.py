"""Check the arguments of the public functions against their annotations."""

import inspect
import os
import reprlib
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import wraps
from numbers import Integral, Real
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

from pvduck.errors import UsageError

StrPath = str | os.PathLike[str]
Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# Every number that pvduck takes is a count, a threshold or a seed, so none is negative.
_ANY_COUNT = (0, 10**15)
_RANGES = {"seed": (0, 2**63 - 1), "threads": (1, 1024), "judges": (0, 100)}
_RANGES |= dict.fromkeys(["size", "batch_size", "workers"], (1, 10**15))
_NAMES = {
    NoneType: "None",
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    os.PathLike: "a path",
    Iterable: "a list",
    Mapping: "a dict",
    Callable: "a function",
}


def checked(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Raise UsageError for a wrong argument.

    Numbers arrive as Python's, iterables as lists, and paths with ~ expanded.
    """

    @wraps(function, updated=())
    def call(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        given = checked_arguments(function, *args, **kwargs)
        return function(*given.args, **given.kwargs)

    return call


def checked_arguments(
    function: Callable[..., Any], /, *args: Any, **kwargs: Any
) -> inspect.BoundArguments:
    signature = inspect.signature(function)
    try:
        given = signature.bind(*args, **kwargs)
    except TypeError as error:
        names = ", ".join(name for name in signature.parameters if name != "connection")
        raise UsageError(f"{function.__name__}: {error}. It takes: {names or 'none'}.") from None
    for name, value in given.arguments.items():
        given.arguments[name] = check(name, value, signature.parameters[name].annotation)
    return given


def check_choice(kind: str, given: str | None, choices: Collection[str]) -> None:
    if given is not None and given not in choices:
        raise UsageError(f"unknown {kind} {given!r}. Choose from: {', '.join(choices)}.")


def check(name: str, value: Any, annotation: Any) -> Any:
    # An annotation in quotes names a type that is too slow to import.
    if annotation is inspect.Parameter.empty or isinstance(annotation, str):
        return value
    try:
        value = _converted(value, annotation)
    except (TypeError, ValueError, OverflowError, RuntimeError):
        raise UsageError(f"{name} must be {_described(annotation)}, not {_shown(value)}.") from None
    least, most = _RANGES.get(name, _ANY_COUNT)
    if annotation is not Any and isinstance(value, int | float) and not least <= value <= most:
        raise UsageError(f"{name} must be from {least} to {most:,}, not {_shown(value)}.")
    return value


def _converted(value: Any, annotation: Any) -> Any:
    kind, inner = get_origin(annotation) or annotation, get_args(annotation)
    is_truth = type(value).__name__ == "bool"  # numpy's too
    if kind is Any:
        return value
    if kind in (Union, UnionType):
        if isinstance(value, str | os.PathLike) and os.PathLike[str] in inner:
            # A ~ that is nobody's home raises RuntimeError.
            if not os.fspath(value) or b"\0" in bytes(path := Path(value).expanduser()):
                raise ValueError
            return path
        for choice in inner:
            with suppress(TypeError):
                return _converted(value, choice)
    elif kind is bool:
        if (is_truth or isinstance(value, Integral)) and value in (0, 1):
            return bool(value)
    elif kind in (int, float):
        if isinstance(value, Integral if kind is int else Real) and not is_truth:
            return kind(value)
    elif kind is Mapping and isinstance(value, Mapping):
        return {_converted(key, inner[0]): _converted(one, inner[1]) for key, one in value.items()}
    elif kind is Iterable:
        if isinstance(value, Iterable) and not isinstance(value, str | bytes):
            return value if inner[0] is Any else [_converted(one, inner[0]) for one in value]
    elif isinstance(value, kind):
        return value.encode().decode() if kind is str else value  # refuses what is not Unicode
    raise TypeError


def _described(annotation: Any) -> str:
    kind, inner = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        is_path = os.PathLike[str] in inner
        return " or ".join(_described(one) for one in inner if not (is_path and one is str))
    name = _NAMES.get(kind) or f"a {kind.__name__}"
    has_items = kind in (Iterable, Mapping) and inner[-1] is not Any
    return f"{name} (each value {_described(inner[-1])})" if has_items else name


def _shown(value: object) -> str:
    is_huge = isinstance(value, int) and abs(value) > sys.maxsize**2  # Python refuses to print it
    return "so large a number" if is_huge else reprlib.repr(value)
