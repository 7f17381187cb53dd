"""What an exception says about a run, as a keyword of `Recording::ending` and its text."""

WINDOW_MODULES = {"tkinter", "_tkinter", "pygame", "curses", "_curses"}
# What Python 2 had, and Python 3 has not.
OLD_NAMES = {"xrange", "raw_input", "unicode", "unichr", "basestring", "long", "reduce", "cmp"}
OLD_ATTRIBUTES = {"iteritems", "itervalues", "iterkeys", "has_key", "maxint", "clock"}


def is_python_2(error: BaseException) -> bool:
    match error:
        case SyntaxError():
            return error.msg.startswith("Missing parentheses in call to")
        case NameError():
            return error.name in OLD_NAMES
        case AttributeError():
            # There `range` gave a list.
            return error.name in OLD_ATTRIBUTES or (isinstance(error.obj, range) and hasattr(list, error.name))
    return False


def ending_of(error: BaseException) -> tuple[str, str]:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    text = ": ".join(filter(None, (type(error).__name__, message)))
    if is_python_2(error):
        return "python2", text
    match error:
        case ModuleNotFoundError(name=str(name)):
            return "window" if name in WINDOW_MODULES else "module", name
        case OSError(filename=str(name)):
            return "file", name
        case OSError():
            return "outside", text
        case RuntimeError() if "thread" in message:
            return "module", "threading"
    return {RecursionError: "stack", MemoryError: "memory", EOFError: "input"}.get(type(error), "error"), text
