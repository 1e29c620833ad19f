"""How the kernel's functions are compiled."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.cpython.unsafe.numbers import trailing_zeros

from paleolithic.bots.kernel.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
_numba: Any = numba

# The kernel allocates nothing, so it needs no reference counts.
_ALWAYS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "no_rewrites": True}
_INNER = {**_ALWAYS, "no_cpython_wrapper": True}

lowest_bit = cast("Callable[[int], int]", trailing_zeros)


def inlined(function: Function) -> Function:
    """Compile a function into each of its callers. Python cannot call it."""
    return cast("Function", _numba.njit(**_INNER, forceinline=True)(function))


def compiled(function: Function) -> Function:
    """Compile a function that is too large or too rare to copy. Python cannot call it."""
    return cast("Function", _numba.njit(**_INNER)(function))


def pasted(function: Function) -> Function:
    """For a large function with one caller: it is compiled only as a part of that."""
    return cast("Function", _numba.njit(**_INNER, inline="always")(function))


def entry(*arguments: Any) -> Callable[[Function], Function]:
    """Compile a function for Python to call, or load it from the cache. It releases the GIL.

    Of processes that ask at the same moment, one compiles and the others wait for its work.
    """

    def compile_now(function: Function) -> Function:
        with _settings(), FileLock(cache_folder() / "lock"):
            build = _numba.njit([arguments], **_ALWAYS, cache=True, nogil=True)
            return cast("Function", build(function))

    return compile_now


@contextmanager
def _settings() -> Iterator[None]:
    """Numba's settings, for our functions alone. Our loops are too short to gain from vectors."""
    config = _numba.config
    usual = config.CACHE_DIR, config.LOOP_VECTORIZE
    config.CACHE_DIR, config.LOOP_VECTORIZE = str(cache_folder()), False
    try:
        yield
    finally:
        config.CACHE_DIR, config.LOOP_VECTORIZE = usual
