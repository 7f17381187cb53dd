"""A program's table of statements, as ../outline.ts describes it."""

import ast
from ast import AST
from itertools import accumulate, pairwise

Span = tuple[int, int]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def is_literal(node: AST) -> bool:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.UAdd):
        node = node.operand
    return isinstance(node, ast.Constant) and isinstance(node.value, int)


def operands_of(node: AST) -> list[AST]:
    match node:
        case ast.BinOp():
            return [node.left, node.right]
        case ast.BoolOp():
            return node.values
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.AugAssign(target=target) | ast.Assign(targets=[ast.Name() as target]):
            return [target, node.value]
    return []


def tests_of(node: AST) -> list[AST]:
    match node:
        case ast.If() | ast.While() | ast.IfExp():
            return [node.test]
        case ast.BoolOp():
            return node.values
        case ast.comprehension():
            return node.ifs
    return []


def items_of(node: AST) -> list[AST]:
    match node:
        case ast.Call():
            return [*node.args, *(keyword.value for keyword in node.keywords)]
        case ast.List() | ast.Tuple():
            return node.elts
        case ast.arguments():
            return node.args
    return []


class Outliner:
    def __init__(self, code: str) -> None:
        self.code = code
        self.lines = code.split("\n")
        self.starts = [0, *accumulate(utf16_length(line) + 1 for line in self.lines)]
        self.statements: list[dict] = []
        self.scopes: list[dict] = [{"name": "", "parent": -1, "parameters": [], "required": 0, "bindings": []}]
        self.blocks = 0

    def offset(self, line: int, column: int) -> int:
        return self.starts[line - 1] + utf16_length(self.lines[line - 1].encode()[:column].decode())

    def span(self, node: AST) -> Span:
        return self.offset(node.lineno, node.col_offset), self.offset(node.end_lineno, node.end_col_offset)

    def add_scope(self, node: ast.FunctionDef, parent: int, owner: str) -> int:
        positional = [one.arg for one in (*node.args.posonlyargs, *node.args.args)]
        is_static = any(getattr(one, "id", "") == "staticmethod" for one in node.decorator_list)
        parameters = positional[1:] if owner and not is_static else positional
        scope = {"name": node.name, "parent": parent, "parameters": parameters}
        scope["required"] = len(parameters) - len(node.args.defaults)
        scope["bindings"] = [positional + [one.arg for one in node.args.kwonlyargs]]
        if parent == 0 and not node.name.startswith("__"):
            scope["path"] = f"{owner}.{node.name}" if owner else node.name
        self.scopes.append(scope)
        return len(self.scopes) - 1

    def add_block(self, body: list[ast.stmt], scope: int, owner: str = "") -> None:
        self.blocks += 1
        block = self.blocks
        for node in body:
            kinds = {ast.Expr: "expression", ast.Return: "return"}
            kind = "compound" if hasattr(node, "body") or hasattr(node, "cases") else kinds.get(type(node), "simple")
            statement = {"span": self.span(node), "kind": kind, "block": block, "scope": scope}
            statement |= {part: [] for part in ("operators", "literals", "variables", "tests", "groups", "calls")}
            self.statements.append(statement)
            self.note_change(node, statement)
            inner = self.add_scope(node, scope, owner) if isinstance(node, FUNCTIONS) else scope
            self.add_parts(node, statement, inner, node.name if isinstance(node, ast.ClassDef) else "")

    def note_change(self, node: ast.stmt, statement: dict) -> None:
        match node:
            case ast.Assign(targets=[ast.Subscript() as target]):
                container, indexes = target, []
                while isinstance(container, ast.Subscript):
                    container, indexes = container.value, [self.span(container.slice), *indexes]
                statement["store"] = {"target": self.span(target), "container": self.span(container), "indexes": indexes}
            case ast.Expr(ast.Call(ast.Attribute(container, "append" | "add" as method), [item])):
                statement["addition"] = {"container": self.span(container), "method": method, "item": self.span(item)}

    def note_part(self, node: AST, statement: dict, scope: int) -> None:
        statement["operators"] += [(self.span(a)[1], self.span(b)[0]) for a, b in pairwise(operands_of(node))]
        statement["tests"] += map(self.span, tests_of(node))
        items = [self.span(item) for item in items_of(node)]
        if len(items) > 1:
            statement["groups"].append(items)
        match node:
            case ast.Name():
                statement["variables"].append(self.span(node))
                if isinstance(node.ctx, ast.Store):
                    self.scopes[scope]["bindings"].append([node.id])
            case ast.Tuple(ctx=ast.Store()):
                self.scopes[scope]["bindings"].append([one.id for one in node.elts if isinstance(one, ast.Name)])
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                statement["calls"].append({"name": name, "arguments": items})
            case ast.BinOp(ast.List([ast.BinOp() | ast.List() | ast.ListComp() as row]), ast.Mult(), count):
                row_text, count_text = (ast.get_source_segment(self.code, one) for one in (row, count))
                statement["sharedRows"] = {"span": self.span(node), "apart": f"[{row_text} for _ in range({count_text})]"}

    def add_parts(self, node: AST, statement: dict, scope: int, owner: str = "") -> None:
        if is_literal(node):
            statement["literals"].append(self.span(node))
            return
        self.note_part(node, statement, scope)
        for field, value in ast.iter_fields(node):
            children = value if isinstance(value, list) else [value]
            if children and isinstance(children[0], ast.stmt):
                self.add_block(children, scope, owner)
            elif field not in ("annotation", "returns"):
                for child in children:
                    if isinstance(child, AST):
                        self.add_parts(child, statement, scope)


def outline(code: str) -> dict[str, list]:
    outliner = Outliner(code)
    outliner.add_block(ast.parse(code).body, 0)
    return {"statements": outliner.statements, "scopes": outliner.scopes}
