"""Turns the LLVM that Numba makes of a kernel's entries into one WebAssembly module."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numba
from llvmlite import binding as llvm

from building.kernel import ROOT
from tablee.kernel.native import Entry, NativeKernel
from tablee.pocket.kernel import IMPORTS, WORD

CODE_SIZE = 1 << 19  # the stack and the constants; the linker refuses if they need more

_STACK_SIZE = 1 << 18
_TRIPLE = "wasm64-unknown-unknown"  # Numba takes pointers for 8 bytes; Binaryen then narrows them
_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint,+simd128"
_WASM_OPT = ROOT / "node_modules" / "binaryen" / "bin" / "wasm-opt"
_EXAMPLES = {"number": 0, "scratch": (2, 2)}


def write_code(kernel: NativeKernel, players: int, out: Path) -> None:
    """`players` is any table size: the entries have the same types for all."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    with tempfile.TemporaryDirectory() as work:
        objects = []
        for name, entry in kernel.entries.items():
            objects.append(Path(work, f"{name}.o"))
            objects[-1].write_bytes(machine.emit_object(_module(name, entry, players, machine)))
        wide, imports = Path(work, "wide.wasm"), Path(work, "imports.txt")
        imports.write_text("\n".join(IMPORTS), encoding="utf-8")
        _run(
            *(sys.executable, "-m", "ziglang", "wasm-ld", "-mwasm64", "--no-entry"),
            *("--gc-sections", "--stack-first", "-z", f"stack-size={_STACK_SIZE}"),
            *(f"--initial-memory={CODE_SIZE}", f"--allow-undefined-file={imports}"),
            *(f"--export={name}" for name in kernel.entries),
            *(*objects, "-o", wide),
        )
        narrowing = "--memory64-lowering", "--table64-lowering"
        _run("node", _WASM_OPT, wide, *narrowing, "-O2", "--strip-debug", "-o", out)


def _module(name: str, entry: Entry, players: int, machine: Any) -> Any:
    typeof: Any = numba.typeof
    examples = (
        each.convert(_EXAMPLES.get(each.kind, bytearray(each.dtype.itemsize)))
        for each in entry.parameters
    )
    signature = tuple(map(typeof, (*entry.room(players), *examples)))
    dispatcher: Any = entry.function
    dispatcher.compile(signature)
    symbol = dispatcher.overloads[signature].fndesc.mangled_name
    text = dispatcher.inspect_llvm(signature).replace("= common ", "= internal ")
    text += _doorway(name, llvm.parse_assembly(text).get_function(symbol))
    text = re.sub(r"^target triple = .*", f'target triple = "{_TRIPLE}"', text, flags=re.M)
    module = llvm.parse_assembly(text)
    module.data_layout = str(machine.target_data)
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name != name:
            each.linkage = "internal"
    module.verify()
    # Drops the wrappers that Python would call.
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options())
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, builder)
    return module


def _doorway(name: str, function: Any) -> str:
    """Takes a frame's address, so that a call from JavaScript has one small number to pass."""
    types = [str(argument.type) for argument in function.arguments][2:]  # after result, exception
    if unknown := set(types) - {"i64", "ptr"}:
        raise TypeError(f"{name} takes {unknown}, which is not one word")
    lines = [
        f"define i32 @{name}(i32 %address) {{",
        "%frame = inttoptr i32 %address to ptr",
        "%exception = alloca ptr",
    ]
    for place, kind in enumerate(types):
        lines.append(f"%at{place} = getelementptr i8, ptr %frame, i64 {WORD * (place + 1)}")
        lines.append(f"%word{place} = load {kind}, ptr %at{place}")
    words = "".join(f", {kind} %word{place}" for place, kind in enumerate(types))
    lines += [
        f'%status = call i32 @"{function.name}"(ptr %frame, ptr %exception{words})',
        "%raised = icmp sgt i32 %status, 0",  # Numba's -2 means that it returned None
        "%failed = zext i1 %raised to i32",
        "ret i32 %failed",
        "}",
    ]
    return "\n" + "\n".join(lines)


def _run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)
