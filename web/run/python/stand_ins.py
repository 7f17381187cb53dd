"""What takes the place of those parts of the standard library that cannot work here as they are."""

import functools
import sys
import time
import types
from collections.abc import Callable, Iterator

TURTLE_FUNCTIONS = """back backward begin_fill bgcolor bk bye circle clear clearscreen color colormode delay done dot
    down end_fill exitonclick fd fillcolor forward getscreen goto heading hideturtle home ht left listen lt mainloop onclick
    onkey onkeypress onscreenclick ontimer pd pencolor pendown pensize penup pos position pu reset right rt screensize seth
    setheading setpos setposition setup setworldcoordinates setx sety shape shapesize showturtle speed st stamp title tracer
    up update width window_height window_width write xcor ycor""".split()

# The program has used `turtle`, so its answer may be in a picture that nobody sees.
drew = False


class Nothing(float):
    """Whatever a turtle gives: it passes for a number, a position, a method or a screen."""

    def __call__(self, *arguments: object, **named: object) -> "Nothing":
        return self

    def __getattr__(self, name: str) -> "Nothing":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __getitem__(self, index: int) -> float:
        return 0.0

    def __iter__(self) -> Iterator[float]:
        return iter((0.0, 0.0))


class Turtle:
    def __init__(self, *arguments: object, **named: object) -> None:
        pass

    def __getattr__(self, name: str) -> Nothing:
        return getattr(Nothing(), name)


def turtle_member(name: str) -> object:
    global drew
    classes = ["Turtle", "RawTurtle", "Pen", "Screen"]
    if name == "__all__":
        return [*TURTLE_FUNCTIONS, *classes, "Terminator"]
    if name.startswith("_"):
        raise AttributeError(name)
    drew = True
    return Turtle if name in classes else Exception if name == "Terminator" else Nothing()


def cache_wrapper(function: Callable, most: int | None, typed: bool, info: type) -> Callable:
    """CPython's own is in C, and recursion through C soon fills the stack of the engine's host."""
    results: dict[object, object] = {}
    hits = misses = 0

    def wrapper(*arguments: object, **named: object) -> object:
        nonlocal hits, misses
        key = functools._make_key(arguments, named, typed) if named or typed else arguments
        if key in results:
            hits += 1
            result = results[key] = results.pop(key)
            return result
        misses += 1
        # This frame must not count towards the program's depth.
        sys.setrecursionlimit(sys.getrecursionlimit() + 1)
        try:
            result = results[key] = function(*arguments, **named)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - 1)
        if most is not None and len(results) > most:
            del results[next(iter(results))]
        return result

    def clear() -> None:
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    wrapper.cache_info = lambda: info(hits, misses, most, len(results))
    wrapper.cache_clear = clear
    return wrapper


def install() -> None:
    sys.modules["turtle"] = types.ModuleType("turtle")
    sys.modules["turtle"].__getattr__ = turtle_member
    functools._lru_cache_wrapper = cache_wrapper
    # Pauses that animate a terminal would only use up the time limit. A negative one is still an error.
    time.sleep = lambda seconds, sleep=time.sleep: sleep(seconds) if seconds < 0 else None
