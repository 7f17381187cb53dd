"""A program's standard streams, which behave as a terminal's do."""

import builtins
import io
import os
import sys
from collections.abc import Callable

import recorder

output = bytearray()
# The start and the end, in bytes, of each part of the output that is no part of the answer: prompts and errors.
asides: list[int] = []
# A program that asks again whatever it is told would never end.
MOST_ENDS_OF_INPUT = 3
DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


class Screen(io.RawIOBase):
    def __init__(self, descriptor: int, write: Callable[[bytes], int]) -> None:
        self.write = write
        self.fileno = lambda: descriptor

    def writable(self) -> bool:
        return True


class Keyboard(io.BytesIO):
    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        """It may be opened again."""


keyboard = Keyboard()


def has_read() -> bool:
    return keyboard.tell() > 0


def clear() -> None:
    output.clear()
    asides.clear()


def route_descriptors(writers: dict[int, Callable[[bytes], int]]) -> Callable:
    """Makes the three standard files ours, by number and by name. Gives the new `open`."""
    open_file, read_file, write_file = io.open, os.read, os.write

    def open_any(file: object, mode: str = "r", *more: object, **named: object) -> object:
        descriptor = DEVICES.get(file, file)
        if descriptor != 0 and descriptor not in writers:
            return open_file(file, mode, *more, **named)
        stream = keyboard if descriptor == 0 else Screen(descriptor, writers[descriptor])
        if "b" not in mode:
            stream = io.TextIOWrapper(stream, "utf-8", "replace", write_through=True)
        stream.mode = mode
        return stream

    builtins.open = io.open = open_any
    os.read = lambda descriptor, size: keyboard.read(size) if descriptor == 0 else read_file(descriptor, size)
    os.write = lambda descriptor, data: writers[descriptor](data) if descriptor in writers else write_file(descriptor, data)
    return open_any


def open_streams(text: str, most_bytes: int, halt: Callable[[str], None]) -> None:
    def write(data: bytes) -> int:
        output.extend(data[: most_bytes + 1])
        if len(output) > most_bytes:
            halt("output")
        recorder.printed(len(output))
        return len(data)

    def write_aside(data: bytes) -> int:
        asides.extend((len(output), len(output) + len(data)))
        return write(data)

    keyboard.write(text.encode("utf-8", "replace"))
    keyboard.seek(0)
    open_any = route_descriptors({1: write, 2: write_aside})
    sys.stdin = sys.__stdin__ = open_any(0)
    screen = sys.stdout = sys.__stdout__ = open_any(1, "w")
    sys.stderr = sys.__stderr__ = open_any(2, "w")
    ends_of_input = 0
    print_in_pieces = print

    def print_at_once(*items: object, sep: str = " ", end: str = "\n", file: object = None, flush: bool = False) -> None:
        if file is None and sys.stdout is screen and type(sep) is str and type(end) is str:
            write((sep.join(map(str, items)) + end).encode("utf-8", "replace"))
        else:
            print_in_pieces(*items, sep=sep, end=end, file=file, flush=flush)

    def ask(prompt: object = "") -> str:
        nonlocal ends_of_input
        print_at_once(prompt, end="")
        answer = sys.stdin.readline()
        if not answer:
            ends_of_input += 1
            if ends_of_input == MOST_ENDS_OF_INPUT:
                halt("input")
            asides.extend((output.rfind(b"\n") + 1, len(output)))
            raise EOFError("EOF when reading a line")
        answer = answer.rstrip("\r\n")
        if output and not output.endswith(b"\n"):
            start = output.rfind(b"\n") + 1
            print_at_once(answer)
            asides.extend((start, len(output)))
        return answer

    print_at_once.__qualname__, ask.__qualname__ = "print", "input"
    builtins.print, builtins.input = print_at_once, ask
