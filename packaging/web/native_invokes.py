"""Writes a WebAssembly module that does what Emscripten's invoke_* functions do. Usage: native_invokes.py PROGRAM.js OUTPUT.wat

Under -fexceptions, each call that may have to run a destructor goes out to JavaScript, for its try and catch, and back.
Asyncify cannot rewrite WebAssembly's own try, but it need not see it: this module is merged in afterwards, as "env".
"""
import re
import sys
from pathlib import Path

TYPES = {"i": "i32", "j": "i64", "f": "f32", "d": "f64"}
# The JavaScript that throws a C++ exception, and its parameters. Anything else that is thrown is a crash, and is not caught.
THROWERS = {"__cxa_throw": "iii", "__cxa_rethrow": "", "__cxa_rethrow_primary_exception": "i", "__resumeException": "i"}
PROGRAM_IMPORTS = """
(import "program" "__indirect_function_table" (table $functions 0 funcref))
(import "program" "setThrew" (func $setThrew (param i32 i32)))
(import "program" "emscripten_stack_get_current" (func $saveStack (result i32)))
(import "program" "_emscripten_stack_restore" (func $restoreStack (param i32)))"""


def types(letters):
    return " ".join(TYPES[letter] for letter in letters)


def arguments(first, letters):
    return " ".join(f"(local.get {first + i})" for i in range(len(letters)))


def thrower(name, letters):
    return f"""(func (export "{name}") (param {types(letters)})
  (try (do (call ${name} {arguments(0, letters)})) (catch_all (throw $cpp))))"""


def invoke(signature):
    """A signature is a letter for the result, or v, and one for each parameter."""
    result, letters = types(signature[0].strip("v")), signature[1:]
    return f"""(func (export "invoke_{signature}") (param i32 {types(letters)}) (result {result}) (local $stack i32)
  (local.set $stack (call $saveStack))
  (try (result {result})
    (do (call_indirect $functions (param {types(letters)}) (result {result}) {arguments(1, letters)} (local.get 0)))
    (catch $cpp
      (call $restoreStack (local.get $stack))
      (call $setThrew (i32.const 1) (i32.const 0))
      {result and f"({result}.const 0)"})))"""


script = Path(sys.argv[1]).read_text("utf-8")
signatures = sorted(set(re.findall(r"function invoke_(\w+)", script)))
throwers = {name: letters for name, letters in THROWERS.items() if f"_{name}=" in script}
Path(sys.argv[2]).write_text("\n".join([
    "(module",
    PROGRAM_IMPORTS if signatures else "",
    *(f'(import "javascript" "{name}" (func ${name} (param {types(letters)})))' for name, letters in throwers.items()),
    "(tag $cpp)",
    *(thrower(*entry) for entry in throwers.items()),
    *map(invoke, signatures),
    ")"]))
