"""Runs one program. Memory is put back as it was after each, so nothing here has to be undone."""

import ast
import contextlib
import json
import linecache
import os
import random
import sys
import types
import warnings
from array import array
from collections import deque

import endings
import instrument
import model
import outline
import recorder
import stand_ins
import terminal

FILE = "main.py"
# engine.ts takes what is written to these: the events, and then the rest, which ends the run.
EVENTS, RECORDING = 100, 101

recording: dict[str, object] = {"ending": ""}
# The program may replace what it likes in the modules that it shares with us.
dumps, write = json.dumps, os.write

# These lead to JavaScript, which gate.ts has shut off. Without them a program gets an ordinary ImportError.
sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__]
for title in [title for title in sys.modules if title == "js" or title.startswith(("js.", "pyodide_js"))]:
    sys.modules[title] = None
sys.dont_write_bytecode = True
warnings.simplefilter("ignore")
stand_ins.install()


def answer_text(answer: object) -> str:
    """What printing it would give, with a list's items on a line each."""
    if isinstance(answer, (list, tuple, deque)) and answer:
        return "\n".join(map(str, answer))
    return str(answer)


def finish(ending: str, line: int = 0, text: str = "") -> None:
    recorder.names[".on"] = False
    recording.update(ending=ending, line=line, text=text[:300], calls=recorder.calls_made(), grid=recorder.grid)
    recording.update(values=recorder.values, output=terminal.output.decode("utf-8", "replace"), asides=terminal.asides)
    recording.update(read=terminal.has_read() or len(sys.argv) > 1, drew=stand_ins.drew)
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
    ending, text = endings.ending_of(error)
    finish(ending, line, text)


def run_top_level(program: types.CodeType, names: dict[str, object]) -> None:
    try:
        exec(program, names)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            raise


def define(program: types.CodeType, names: dict[str, object], path: str) -> object:
    """Gives the function. A prompt, a demonstration or a test at the top level may fail."""
    name, _, method = path.partition(".")
    failures: list[BaseException] = []

    def pass_over() -> None:
        failures.append(sys.exception())
        if name in names or endings.ending_of(failures[0])[0] != "input":
            raise

    names[".pass_over"] = pass_over
    names["__name__"] = "main"
    sys.modules["main"] = sys.modules["__main__"]
    try:
        run_top_level(program, names)
    except BaseException as error:
        if name not in names or endings.ending_of(error)[0] not in ("error", "input", "stack"):
            raise
    found = names.get(name)
    function = getattr(found(), method, None) if method and callable(found) else found
    if not callable(function):
        finish("no-function", 0, path)
    terminal.clear()
    return function


def make_call(function: object, arguments: list[object]) -> None:
    empty = [argument for argument in arguments if argument == []]
    result = function(*arguments)
    if hasattr(result, "__next__"):
        result = list(result)
    # It may have filled a list that it was given, in place of returning one.
    filled = result is None and len(empty) == 1 and empty[0]
    recorder.answers.clear()
    recorder.answers.append((0, filled or result))
    with contextlib.suppress(TypeError, ValueError, RecursionError):
        recording["returned"] = dumps(result, allow_nan=False)


def execute(job: dict, module: ast.Module) -> None:
    task, limits, call = job["task"], job["limits"], job.get("call")
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    if task == "trace":
        recording["functions"] = instrument.instrument(module)
    elif task == "bare":
        instrument.count_calls(module)
    if call:
        instrument.guard_statements(module)
    program = compile(module, FILE, "exec", dont_inherit=True)
    recorder.prepare(main.__dict__)
    function = call and define(program, main.__dict__, call["name"])
    recorder.start(limits["steps"] if task == "trace" else 0, lambda: halt("steps"))
    if call:
        make_call(function, call["arguments"])
    else:
        run_top_level(program, main.__dict__)
    # The program may have put a stream of its own, with a buffer, around ours.
    with contextlib.suppress(ValueError, AttributeError):
        sys.stdout.flush()
    if task == "model":
        recording.update(model.explore(main.__dict__, limits["vertices"], limits["arcs"]))
    recorder.names[".on"] = False
    answers = reversed(recorder.answers.copy())
    recording["results"] = [(maker, answer_text(answer)[: limits["outputBytes"]]) for maker, answer in answers]


def run() -> None:
    with open("/job.json", encoding="utf-8") as file:
        job = json.load(file)
    code = job["code"]
    random.seed(job["seed"])
    # Others, such as unittest, would choke on arguments.
    sys.argv = [FILE, *job["argv"]] if "argv" in code or "argparse" in code else [FILE]
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    terminal.open_streams(job["input"], job["limits"]["outputBytes"], halt)
    try:
        # Some errors of syntax are found only by the compiler.
        compile(code, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        ending, text = endings.ending_of(error)
        finish("python2" if ending == "python2" else "syntax", getattr(error, "lineno", 1) or 1, text)
    try:
        if job["task"] == "outline":
            recording["outline"] = outline.outline(code)
        else:
            execute(job, ast.parse(code))
    except model.Unfit as unfit:
        finish(unfit.args[0], 0, unfit.args[1])
    except BaseException as error:
        fail(error)
    finish("finished")
