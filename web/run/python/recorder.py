"""Takes the reports of an instrumented program, as the events of src/judge/program/recording.h."""

import builtins
from collections import deque
from collections.abc import Callable
from itertools import islice

LINE, CALL, RETURN, YIELD, PRINT, STORE, ADD, REMOVE = range(8)
NO_VALUE = -1
LONGEST_TEXT = 48
SCALARS = (int, float, bool, type(None))
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}

# Under WebAssembly a call of a built-in costs far more than an operator, so this is a list and grows by `+=`.
events: list[int] = []
# For each value: its text, its length or -1, and which object it is, or 0 if only its text matters.
values: list[tuple[str, int, int]] = []
known: dict[object, int] = {}
changed: set[int] = set()
# The rows and columns of the first grid that the program stores into.
grid: list[int] = []
steps_left = 0
on_last_step: Callable[[], None]
# The call that is running; and for each call, who made it and of which function it is.
current = 0
parents = [0]
functions = [0]
recursive: set[int] = set()
# The latest values that may be the answer, each after the call that returned it, or 0 for the last expression.
answers: deque[tuple[int, object]] = deque(maxlen=12)
program_names: dict[str, object] = {}
names = builtins.__dict__
names[".on"] = False


def describe(item: object, depth: int = 0) -> str:
    """Short, and without running any of the program's code."""
    kind = type(item)
    if kind is str:
        return repr(item[:LONGEST_TEXT])
    if kind in SCALARS:
        return repr(item) if kind is not int or item.bit_length() < 200 else "…"
    if isinstance(item, tuple):
        kind = tuple
    if kind in BRACKETS:
        opening, closing = BRACKETS[kind]
        if depth > 0 and (len(item) > 3 or depth > 1):
            return opening + "…" + closing
        most = 3 if item and type(next(iter(item))) in BRACKETS else 8
        parts = [describe(part, depth + 1) for part in islice(item, most)]
        if len(item) > most:
            parts[-1:] = ["…", describe(item[-1], depth + 1)] if kind in (list, tuple) else ["…"]
        return opening + ", ".join(parts) + closing
    if kind is dict and depth == 0:
        parts = [f"{describe(key, 1)}: {describe(part, 1)}" for key, part in islice(item.items(), 3)]
        return "{" + ", ".join(parts) + (", …}" if len(item) > 3 else "}")
    if kind.__module__ != "__main__":
        return "{…}" if kind is dict else f"<{kind.__name__}>"
    fields = [part for part in getattr(item, "__dict__", {}).values() if type(part) in (int, str)]
    return f"{kind.__name__}({', '.join(map(describe, fields[:3]))})"


def value(item: object) -> int:
    kind = type(item)
    if kind is int or (kind is str and len(item) <= LONGEST_TEXT):
        key = item
    elif item is None or kind is bool:
        key = (item,)
    elif kind is list and len(item) > 3 and type(item[0]) is list and len(item[0]) > 3:
        # A board's text does not show its squares, so it does not change.
        key = (id(item), len(item))
    else:
        key = entry_for(item)
    if key not in known:
        entry = entry_for(item)
        values.append(entry)
        known[key] = len(values) - 1
    return known[key]


def entry_for(item: object) -> tuple[str, int, int]:
    kind = type(item)
    size = len(item) if kind in BRACKETS else item.count("\n") if kind is str else -1
    return describe(item), size, 0 if kind in SCALARS or isinstance(item, (str, tuple)) else id(item) >> 3


def note(words: tuple[int, ...] | list[int]) -> None:
    global events, steps_left
    events += words
    steps_left -= 1
    if steps_left <= 0:
        on_last_step()


def line(call: int, number: int) -> None:
    global current
    current = call
    note((number << 3 | LINE, call))


def enter(function: int, *arguments: object) -> int:
    global current
    words = [function << 3 | CALL]
    for argument in arguments:
        words.append(value(argument))
    # At the limit of recursion this raises, and then nothing has been noted.
    note(words)
    if functions[current] == function:
        recursive.add(function)
    functions.append(function)
    parents.append(current)
    current = len(parents) - 1
    return current


def keep(result: object, call: int = -1) -> object:
    if type(result) in (list, tuple, str, dict, deque) and result:
        answers.append((call, result))
    return result


def leave(call: int, result: object) -> object:
    global current
    if call:
        current = parents[call]
        if current == 0 or (functions[call] != functions[current] and functions[call] in recursive):
            keep(result, call)
        if names[".on"]:
            note((value(result) << 3 | RETURN, call))
    return result


def give(item: object) -> object:
    if names[".on"]:
        note((value(item) << 3 | YIELD, current))
    return item


def last(result: object) -> None:
    if hasattr(result, "__next__"):
        result = list(result)
    if result is not None:
        answers.append((0, result))


def printed(total: int) -> None:
    if names[".on"]:
        note((total << 3 | PRINT,))


def watch(container: object) -> object:
    watchable = names[".on"] and isinstance(container, (list, dict, set, deque))
    return Watched(container, container, NO_VALUE) if watchable else container


class Watched:
    """Stands for a container, or for one of its rows, during one change."""

    __slots__ = ("whole", "row", "row_key")

    def __init__(self, whole: object, row: object, row_key: int) -> None:
        self.whole, self.row, self.row_key = whole, row, row_key

    def __getitem__(self, key: object) -> object:
        # `counts[key] += 1` reads the item too, and must get the item itself.
        return self.row[key]

    def at(self, key: object) -> object:
        row = self.row[key]
        return Watched(self.whole, row, value(key)) if isinstance(row, (list, dict)) else row

    def __setitem__(self, key: object, item: object) -> None:
        row = self.row
        listed = type(row) is list and type(key) is int and -len(row) <= key < len(row)
        before = row[key] if listed else dict.get(row, key) if isinstance(row, dict) else None
        row[key] = item
        if not grid and listed and row is not self.whole:
            grid.extend((len(self.whole), len(row)))
        note((STORE, id(self.whole) >> 3, self.row_key, value(key), value(before), value(item)))

    def __delitem__(self, key: object) -> None:
        item = key if isinstance(self.row, dict) else self.row[key]
        del self.row[key]
        self.note_change(REMOVE, item)

    def note_change(self, event: int, item: object) -> None:
        # The lists of a list are told apart, since they may be pegs.
        note((event, id(self.row) >> 3, value(item), len(self.row)))

    def __getattr__(self, method: str) -> object:
        act = getattr(self.row, method)

        def change(*arguments: object, **named: object) -> object:
            if id(self.row) not in changed:
                changed.add(id(self.row))
                # A path often begins as a list that holds the start.
                if len(self.row) == 1:
                    self.note_change(ADD, *self.row)
            result = act(*arguments, **named)
            takes = method in ("pop", "popleft") and not isinstance(self.row, dict)
            item = result if takes else (*arguments, None)[method == "insert"]
            self.note_change(ADD if method in ("append", "appendleft", "insert", "add") else REMOVE, item)
            return result

        return change


def watch_row(container: object, key: object) -> object:
    watched = watch(container)
    return watched.at(key) if type(watched) is Watched else watched[key]


def calls_made() -> int:
    return len(parents) - 1 + program_names.get(".calls", 0)


def prepare(globals_of_program: dict[str, object]) -> None:
    global program_names
    program_names = globals_of_program
    program_names[".calls"] = 0
    reports = {"line": line, "enter": enter, "leave": leave, "give": give, "last": last, "keep": keep, "watch": watch}
    reports |= {"part": lambda number: line(current, number), "row": watch_row, "call": 0}
    names.update({"." + title: item for title, item in reports.items()})


def start(most_steps: int, stop: Callable[[], None]) -> None:
    """With no steps, nothing is recorded."""
    global steps_left, on_last_step
    steps_left, on_last_step = most_steps, stop
    program_names[".calls"] = 0
    names[".on"] = most_steps > 0
