"""The graph that a program describes. src/judge/program/modelling.cpp says what is wrong with one that cannot be had."""

from collections.abc import Iterable


class Unfit(Exception):
    """Its arguments are a keyword of `Recording::ending`, and the text of the value at fault."""


def frozen(vertex: object) -> object:
    if isinstance(vertex, (tuple, list)):
        return tuple(map(frozen, vertex))
    if isinstance(vertex, (int, float, str)):
        return vertex
    raise Unfit("bad-vertex", repr(vertex))


def name_of(vertex: object, inner: bool = False) -> str:
    if not isinstance(vertex, tuple):
        return str(vertex)
    text = ",".join(name_of(part, True) for part in vertex)
    return f"({text})" if inner else text


def items_of(collection: object, problem: str) -> Iterable[object]:
    if not isinstance(collection, Iterable):
        raise Unfit(problem, repr(collection))
    return collection


def explore(names: dict[str, object], most_vertices: int, most_arcs: int) -> dict[str, list]:
    vertices: list[object] = []
    indexes: dict[object, int] = {}
    arcs: list[int] = []

    def index_of(vertex: object) -> int:
        index = indexes.setdefault(frozen(vertex), len(vertices))
        if index == len(vertices):
            vertices.append(vertex)
        if index == most_vertices:
            raise Unfit("too-large", "")
        return index

    def join(source: int, targets: Iterable[int]) -> None:
        for target in targets:
            arcs.extend((source, target))
            if len(arcs) > 2 * most_arcs:
                raise Unfit("too-large", "")

    joined = names.get("joined")
    neighbours = names.get("neighbours", names.get("neighbors"))
    if "vertices" in names and (callable(joined) or callable(neighbours) and "start" not in names):
        given = names["vertices"]
        for vertex in items_of(given() if callable(given) else given, "bad-vertices"):
            index_of(vertex)
    elif "start" in names and callable(neighbours):
        joined = None
        index_of(names["start"])
    else:
        raise Unfit("no-model", "")
    for source, a in enumerate(vertices):
        if callable(joined):
            join(source, [target for target, b in enumerate(vertices) if target != source and joined(a, b)])
        else:
            join(source, map(index_of, items_of(neighbours(a), "bad-neighbours")))
    return {"vertices": [name_of(vertex) for vertex in indexes], "arcs": arcs}
