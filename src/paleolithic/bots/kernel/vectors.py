"""Vectors of `UNITS` floats as values, which LLVM keeps in the widest registers that there are."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from paleolithic.bots.judge.shape import UNITS

_FLOATS = ir.VectorType(ir.FloatType(), UNITS)
_PLACES = ir.VectorType(ir.IntType(32), UNITS)
_ZEROS = ir.Constant(_FLOATS, None)
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_utilities: Any = cgutils
_register: Any = register_model


class VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


_register(VectorType)(partial(models.PrimitiveModel, be_type=_FLOATS))
_VECTOR = VectorType()


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [offset]), _FLOATS.as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any, **flags: Any) -> Any:
    kind = ir.FunctionType(result, [each.type for each in arguments])
    function = _utilities.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{UNITS}f32")
    return builder.call(function, arguments, **flags)


@_intrinsic
def zeros(_typing: Any) -> Any:
    return _VECTOR(), lambda *_: _ZEROS


@_intrinsic
def load(_typing: Any, array: Any, offset: Any) -> Any:
    """From a contiguous array of `float32`, whatever its shape, starting so many floats in."""

    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, *arguments), align=4)

    return _VECTOR(array, types.int64), build


@_intrinsic
def store(_typing: Any, array: Any, offset: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, array, *arguments[:2]), align=4)

    return types.void(array, types.int64, vector), build


@_intrinsic
def add_times(_typing: Any, total: Any, vector: Any, factor: Any) -> Any:
    """`total + vector * factor`, for a number `factor`."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_ZEROS, arguments[2], ir.IntType(32)(0))
        spread = builder.shuffle_vector(first, _ZEROS, ir.Constant(_PLACES, None))
        return _call(builder, "fmuladd", _FLOATS, arguments[1], spread, arguments[0])

    return _VECTOR(total, vector, types.float32), build


@_intrinsic
def larger(_typing: Any, first: Any, second: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)

    return _VECTOR(first, second), build


@_intrinsic
def positives(_typing: Any, vector: Any) -> Any:
    """A bit for each place that holds more than 0."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">", *arguments, _ZEROS), ir.IntType(UNITS))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(vector), build


@_intrinsic
def dot(_typing: Any, first: Any, second: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        terms = ir.FloatType()(0), builder.fmul(*arguments)
        return _call(builder, "vector.reduce.fadd", ir.FloatType(), *terms, fastmath=("reassoc",))

    return types.float32(first, second), build
