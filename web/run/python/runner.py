"""Runs one program. Memory is put back as it was after each, so nothing here has to be undone."""

import ast
import contextlib
import json
import linecache
import os
import random
import sys
import time
import types
import warnings
from array import array
from collections import deque

import instrument
import model
import recorder
import terminal

FILE = "main.py"
# engine.ts takes what is written to these: the events, and then the rest, which ends the run.
EVENTS, RECORDING = 100, 101

recording: dict[str, object] = {}
# The program may replace what it likes in the modules that it shares with us.
dumps, write = json.dumps, os.write

# These lead to JavaScript, which gate.ts has shut off. Without them a program gets an ordinary ImportError.
sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__]
for title in [title for title in sys.modules if title == "js" or title.startswith(("js.", "pyodide_js"))]:
    sys.modules[title] = None
sys.dont_write_bytecode = True
warnings.simplefilter("ignore")
# Pauses that animate a terminal would only use up the time limit. A negative one is still an error.
time.sleep = lambda seconds, sleep=time.sleep: sleep(seconds) if seconds < 0 else None


def answer_text(answer: object) -> str:
    """What printing it would give, with a list's items on a line each."""
    if isinstance(answer, (list, tuple, deque)):
        return "\n".join(map(str, answer))
    return str(answer)


def finish(ending: str, line: int = 0, text: str = "") -> None:
    unrecorded = "functions" in recording and not recorder.names[".on"]
    recorder.names[".on"] = False
    calls = len(recorder.parents) - 1 + recorder.count_call()
    recording.update(ending=ending, line=line, text=text[:300], unrecorded=unrecorded, calls=calls)
    recording.update(values=recorder.values, output=terminal.output.decode("utf-8", "replace"), asides=terminal.asides)
    write(EVENTS, array("i", recorder.events))
    write(RECORDING, dumps(recording, ensure_ascii=False).encode("utf-8", "replace"))


def halt(ending: str) -> None:
    """Ends the run from wherever it is, so that the program has no exception to catch."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    finish(ending, frame.f_lineno or 0 if frame else 0)


def fail(error: BaseException) -> None:
    line, place = 0, error.__traceback__
    while place:
        if place.tb_frame.f_code.co_filename == FILE:
            line = place.tb_lineno
        place = place.tb_next
    endings = {RecursionError: "stack", MemoryError: "memory", EOFError: "input"}
    finish(endings.get(type(error), "error"), line, ": ".join(filter(None, (type(error).__name__, str(error)))))


def execute(job: dict, module: ast.Module) -> None:
    limits = job["limits"]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    if not job["models"]:
        recording["functions"] = instrument.instrument(module)
        recorder.start(limits["steps"])
    try:
        exec(compile(module, FILE, "exec", dont_inherit=True), main.__dict__)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            raise
    # The program may have put a stream of its own, with a buffer, around ours.
    with contextlib.suppress(ValueError, AttributeError):
        sys.stdout.flush()
    if job["models"]:
        recording.update(model.explore(main.__dict__, limits["vertices"], limits["arcs"]))
    recording["answers"] = [answer_text(answer)[: limits["outputBytes"]] for answer in reversed(recorder.answers.copy())]


def run() -> None:
    with open("/job.json", encoding="utf-8") as file:
        job = json.load(file)
    code = job["code"]
    random.seed()
    sys.argv = [FILE, *job["input"].split()] if "argv" in code else [FILE]
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    terminal.open_streams(job["limits"]["outputBytes"], lambda: halt("output"))
    try:
        # Some errors of syntax are found only by the compiler.
        compile(code, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        finish("syntax", getattr(error, "lineno", 1) or 1, f"{type(error).__name__}: {getattr(error, 'msg', error)}")
    try:
        execute(job, ast.parse(code))
    except model.Unfit as unfit:
        finish(unfit.args[0], 0, unfit.args[1])
    except BaseException as error:
        fail(error)
    finish("finished")
