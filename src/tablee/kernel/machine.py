"""What the processor does in one step, and Numba does not offer. For compiled code only."""

from collections.abc import Callable
from typing import Any

from numba import extending, types
from numba.core import cgutils

_intrinsic: Callable[[Any], Any] = extending.intrinsic
_memcpy: Callable[..., None] = cgutils.raw_memcpy


def _count_bits(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _lowest_bit(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


def _highest_bit(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 63), zeros)

    return types.int64(types.int64), generate


def _copy_record(typing: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        size = context.get_constant(types.intp, target.size)
        _memcpy(builder, arguments[0], arguments[1], size, 1)
        return context.get_dummy_value()

    return (types.void(target, source), generate) if target == source else None


count_bits: Callable[[int], int] = _intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = _intrinsic(_lowest_bit)  # its place from 0; 64 if there is none
highest_bit: Callable[[int], int] = _intrinsic(_highest_bit)  # -1 if there is none
copy_record: Callable[[Any, Any], None] = _intrinsic(_copy_record)  # (target, source)
