"""Rewrites a program so that it reports what it does to recorder.py.

The names that are added start with a dot, which no program can write. Each report is behind a test of `.on`, since
the top level is not recorded when one function is to be called.
"""

import ast
from ast import AST, expr, stmt

CHANGING_METHODS = {"append", "appendleft", "insert", "add", "pop", "popleft", "remove", "discard"}


def name(text: str) -> expr:
    return ast.Name("." + text, ast.Load())


def assign(text: str, value: expr) -> stmt:
    return ast.Assign([ast.Name("." + text, ast.Store())], value)


def report(function: str, *arguments: expr | int) -> expr:
    return ast.Call(name(function), [ast.Constant(one) if isinstance(one, int) else one for one in arguments], [])


def when(flag: str, action: expr) -> expr:
    return ast.BoolOp(ast.And(), [name(flag), action])


def line_report(line: int) -> expr:
    return when("on", report("line", name("call"), line))


def is_preamble(node: stmt) -> bool:
    """A docstring or a future import, which must stay first."""
    if isinstance(node, ast.ImportFrom):
        return node.module == "__future__"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.functions: list[dict] = []
        # The line last reported within a statement. None where lines are not reported.
        self.line: int | None = None
        self.lambda_name = ""

    def block(self, body: list[stmt], first: list[stmt]) -> list[stmt]:
        result: list[stmt] = []
        while body and is_preamble(body[0]):
            result.append(body.pop(0))
        result += first
        for node in body:
            self.line = node.lineno
            before = [] if isinstance(node, ast.While) else [ast.Expr(line_report(node.lineno))]
            changed = self.visit(node)
            for part in before + (changed if isinstance(changed, list) else [changed]):
                result.append(ast.copy_location(part, node))
        return result

    def generic_visit(self, node: AST) -> AST:
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns", "pattern", "type_params"):
                continue
            if isinstance(value, AST):
                setattr(node, field, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], stmt):
                setattr(node, field, self.block(value, []))
            elif isinstance(value, list):
                value[:] = [self.visit(item) if isinstance(item, AST) else item for item in value]
        return node

    def entry(self, node: ast.FunctionDef | ast.Lambda, title: str) -> expr:
        given = node.args
        every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        parameters = [parameter.arg for parameter in every if parameter]
        self.functions.append({"name": title, "parameters": parameters, "first": node.lineno, "last": node.end_lineno})
        entered = report("enter", len(self.functions), *(ast.Name(one, ast.Load()) for one in parameters))
        return when("on", entered)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> AST:
        node.body = self.block(node.body, [assign("call", self.entry(node, node.name))])
        node.body.append(ast.Expr(when("call", report("leave", name("call"), ast.Constant(None)))))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> AST:
        entry = self.entry(node, self.lambda_name)
        self.lambda_name = ""
        node.body = report("leave", entry, self.visit(node.body))
        return node

    def visit_Assign(self, node: ast.Assign) -> AST:
        if isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name):
            self.lambda_name = node.targets[0].id
        return self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> AST | list[stmt]:
        if node.value is None:
            return [ast.Expr(when("call", report("leave", name("call"), ast.Constant(None)))), node]
        result = assign("result", self.visit(node.value))
        node.value = name("result")
        return [result, ast.Expr(when("call", report("leave", name("call"), name("result")))), node]

    def visit_Yield(self, node: ast.Yield) -> AST:
        node.value = report("give", self.visit(node.value) if node.value else ast.Constant(None))
        return node

    def visit_While(self, node: ast.While) -> AST:
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.Or(), [line_report(node.lineno), node.test])
        return node

    def visit_For(self, node: ast.For) -> AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(line_report(node.lineno)))
        return node

    def visit_part(self, node: expr) -> AST:
        """A call or a list that begins a later line of its statement has a step of its own."""
        is_target = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        reported = self.line not in (None, node.lineno) and not is_target
        if reported:
            self.line = node.lineno
        self.generic_visit(node)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in CHANGING_METHODS:
            node.func.value = self.watched(node.func.value)
        if not reported:
            return node
        return ast.copy_location(ast.BoolOp(ast.Or(), [when("on", report("part", node.lineno)), node]), node)

    visit_Call = visit_List = visit_Tuple = visit_part

    def visit_comprehension_scope(self, node: expr) -> AST:
        line, self.line = self.line, None
        self.generic_visit(node)
        self.line = line
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_comprehension_scope

    def watched(self, container: expr) -> expr:
        return ast.copy_location(report("watch", container), container)

    def visit_Subscript(self, node: ast.Subscript) -> AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return node
        row = node.value
        # In `board[x][y] = step` it is the board that changes, and not the row.
        if isinstance(row, ast.Subscript) and not isinstance(row.slice, ast.Slice | ast.Tuple):
            node.value = ast.copy_location(report("row", row.value, row.slice), row)
        else:
            node.value = self.watched(row)
        return node


class CallCounter(ast.NodeTransformer):
    """Counts calls, and keeps what those from the top level return. It adds nothing else to a function."""

    def __init__(self, module: ast.Module) -> None:
        functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
        self.own = {function.name for function in functions}
        for function in functions:
            count = ast.AugAssign(ast.Name(".calls", ast.Store()), ast.Add(), ast.Constant(1))
            first = int(is_preamble(function.body[0]))
            function.body[first:first] = [placed(ast.Global([".calls"]), function), placed(count, function)]

    def visit_FunctionDef(self, node: AST) -> AST:
        return node

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def visit_Call(self, node: ast.Call) -> AST:
        self.generic_visit(node)
        called = getattr(node.func, "id", getattr(node.func, "attr", ""))
        return placed(report("keep", node), node) if called in self.own else node


def placed(new: AST, old: AST) -> AST:
    return ast.fix_missing_locations(ast.copy_location(new, old))


def keep_last_expression(module: ast.Module) -> None:
    if module.body and isinstance(last := module.body[-1], ast.Expr):
        last.value = placed(report("last", last.value), last.value)


def guard_statements(module: ast.Module) -> None:
    """If a statement of the top level fails, `.pass_over` says whether the next one runs."""
    for index, node in enumerate(module.body):
        if not is_preamble(node):
            handler = ast.ExceptHandler(body=[ast.Expr(report("pass_over"))])
            module.body[index] = placed(ast.Try([node], [handler]), node)


def count_calls(module: ast.Module) -> None:
    keep_last_expression(module)
    CallCounter(module).visit(module)


def instrument(module: ast.Module) -> list[dict]:
    """Changes the module, and gives its functions, which the reports number from 1."""
    keep_last_expression(module)
    instrumenter = Instrumenter()
    instrumenter.visit(module)
    ast.fix_missing_locations(module)
    return instrumenter.functions
