"""Makes a checker of a learner's Python function. src/tool/grade/program.h has the protocol."""

import sys

# "" is the folder that ttt was run in, where a learner's json.py must not replace the real one.
sys.path = [folder for folder in sys.path if folder]

import json
import os
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from typing import Callable, Coroutine, Dict, TextIO

Function = Callable[[object], object]
TASK, GIVEN, NAMES = sys.argv[1:]
FILE = os.path.realpath(GIVEN)


def describe(error: BaseException) -> str:
    """The error, with the last line of the learner's file that it came through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    place = f" on line {lines[-1]}" if lines else ""
    return type(error).__name__ + place + (f": {error}" if str(error) else "")


def load() -> Dict[Function, str]:
    """Imports the file, and returns each different function that has one of the names."""
    folder, name = os.path.split(os.path.splitext(FILE)[0])
    name = name.replace(".", "_")  # a dot would mean a package
    name += "_" if name in sys.modules else ""  # os.py must not replace os, nor __main__.py be run
    sys.argv = [FILE]
    sys.path.insert(0, folder)
    spec = spec_from_loader(name, SourceFileLoader(name, FILE))
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    held = vars(module)
    return {held[usual]: usual for usual in NAMES.split() if callable(held.get(usual))}


def answer_for(function: Function, argument: object) -> str:
    try:
        answer = function(argument)
        if isinstance(answer, Coroutine):
            return "!returns a coroutine: an async function does not give its answer at once"
        is_plain = isinstance(answer, (str, int)) and not isinstance(answer, bool)  # or an IntEnum
        return json.dumps(answer, ensure_ascii=False) if is_plain else str(answer)
    except BaseException as error:
        return f"!raises {describe(error)}"


def serve(boards: TextIO, answers: TextIO) -> int:
    def say(text: str) -> None:
        print(" ".join(text.splitlines())[:600], file=answers, flush=True)

    try:
        functions = load()
    except (AssertionError, EOFError, SystemExit) as error:
        say(describe(error) + '. Put tests and prompts under: if __name__ == "__main__":')
        return 1
    except BaseException as error:
        say(describe(error))
        return 1
    if TASK == "find":
        say(" ".join(functions.values()))
    for line in boards:
        say(answer_for(next(iter(functions)), json.loads(line)))
    return 0


# This does not wait for threads that the learner has started.
os._exit(serve(open(3, encoding="utf-8"), open(4, "w", encoding="utf-8", errors="replace")))
