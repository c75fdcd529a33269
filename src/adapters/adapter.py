"""Makes a checker of a learner's Python function. src/tool/grade/program.h has the protocol."""

import sys

sys.path = [folder for folder in sys.path if folder]  # "" is the folder that ttt was run in

import json
import os
import runpy
import traceback
from typing import Callable, TextIO

FILE, NAMES, *SPELLING = sys.argv[1:]


def describe(error: BaseException) -> str:
    """The error, and the last line of the learner's file that it came through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")


def load() -> object:
    """Runs the file as an import would, and returns its function, or None."""
    sys.argv = [FILE]
    sys.path.insert(0, os.path.dirname(os.path.realpath(FILE)))
    defined = runpy.run_path(FILE)
    return next((defined[name] for name in NAMES.split() if name in defined), None)


def argument_for(line: str) -> object:
    rows = json.loads(line)
    if not SPELLING:
        return rows
    marks, separator = SPELLING
    return separator.join("".join(marks[cell] for cell in row) for row in rows)


def answer_for(function: Callable[[object], object], argument: object) -> str:
    try:
        answer = function(argument)
        return json.dumps(answer, ensure_ascii=False) if isinstance(answer, str) else str(answer)
    except BaseException as error:
        return f"raised {describe(error)}"


def serve(boards: TextIO, answers: TextIO) -> int:
    def say(text: str) -> None:
        print(" ".join(text.splitlines())[:300], file=answers, flush=True)

    try:
        function = load()
    except (AssertionError, EOFError, SystemExit) as error:
        say(describe(error) + '. Put tests and prompts under: if __name__ == "__main__":')
        return 1
    except BaseException as error:
        say(describe(error))
        return 1
    if not callable(function):
        say("there is no function called " + NAMES.replace(" ", " or "))
        return 1
    for line in boards:
        say(answer_for(function, argument_for(line)))
    return 0


# This does not wait for threads that the learner has started.
os._exit(serve(open(3, encoding="utf-8"), open(4, "w", encoding="utf-8", errors="replace")))
