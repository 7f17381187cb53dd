// A program's table of statements, as ../outline.ts describes it.
import type { Outline, Scope, Span, Statement } from "../outline.js";
import {
  childrenOf,
  definitionOf,
  isStatement,
  methodCallOf,
  type Node,
  nameIn,
  parse,
  partsOf,
  subscriptsOf,
} from "./syntax.js";

const KINDS: Record<string, Statement["kind"]> = {
  ExpressionStatement: "expression",
  ReturnStatement: "return",
  Declaration: "simple",
  BreakStatement: "simple",
  ContinueStatement: "simple",
};

const spanOf = ({ from, to }: Node): Span => [from, to];

class Outliner {
  readonly statements: Statement[] = [];
  readonly scopes: Scope[] = [{ name: "", parent: -1, parameters: [], required: 0, bindings: [] }];

  constructor(private readonly code: string) {}

  visit(node: Node, scope: number, holder?: Statement): void {
    const definition = definitionOf(node, this.code);
    if (definition) {
      const { name, path, body } = definition;
      const parameters = definition.parameters.map((one) => one.name);
      const isCallable = scope === 0 && name !== "main";
      const own = {
        name,
        path: isCallable ? path : undefined,
        parent: scope,
        parameters,
        required: parameters.length,
        bindings: [parameters],
      };
      this.visit(body, this.scopes.push(own) - 1);
      return;
    }
    const isOwn =
      (isStatement(node) && !/^(Compound|Case|Labeled)/.test(node.name)) || (node.name === "Declaration" && !holder);
    const statement = isOwn ? this.#addStatement(node, scope) : holder;
    if (/^(-?\s*\d+|true|false)$/.test(this.#text(node))) {
      statement?.literals.push(spanOf(node));
      return;
    }
    if (statement) this.#notePart(node, statement);
    if (node.name === "Declaration") {
      const names = partsOf(node).flatMap((part) => nameIn(part) ?? []);
      this.scopes[scope]?.bindings.push(names.map((name) => this.#text(name)));
    }
    for (const child of childrenOf(node)) this.visit(child, scope, statement);
  }

  #text({ from, to }: Node): string {
    return this.code.slice(from, to);
  }

  #addStatement(node: Node, scope: number): Statement {
    const block = /^(Compound|Case)Statement$/.test(node.parent?.name ?? "") ? node.parent?.from : undefined;
    const parts = { operators: [], literals: [], variables: [], tests: [], groups: [], calls: [] };
    const statement: Statement = {
      span: spanOf(node),
      kind: KINDS[node.name] ?? "compound",
      block: block ?? -node.from,
      scope,
      ...parts,
    };
    const expression = node.name === "ExpressionStatement" ? node.firstChild : null;
    const call = expression && methodCallOf(expression, this.code);
    if (call?.item && /^(push|push_back|insert)$/.test(call.method)) {
      statement.addition = { container: spanOf(call.object), method: call.method, item: spanOf(call.item) };
    }
    const target = expression?.name === "AssignmentExpression" ? expression.firstChild : null;
    const { container, indexes = [] } = target ? subscriptsOf(target) : {};
    if (target && container && indexes.length > 0) {
      statement.store = { target: spanOf(target), container: spanOf(container), indexes: indexes.map(spanOf) };
    }
    this.statements.push(statement);
    return statement;
  }

  #notePart(node: Node, statement: Statement): void {
    const parts = partsOf(node);
    const [first, last] = [parts[0], parts.at(-1)];
    if (node.name === "Identifier") statement.variables.push(spanOf(node));
    if (!first || !last) return;
    if (/^(Binary|Assignment)Expression$/.test(node.name)) statement.operators.push([first.to, last.from]);
    if (node.name === "ConditionClause") statement.tests.push(spanOf(first));
    if (node.name === "BinaryExpression" && node.getChild("LogicOp")) statement.tests.push(spanOf(first), spanOf(last));
    if (/^(Argument|Initializer)List$/.test(node.name) && parts.length > 1) statement.groups.push(parts.map(spanOf));
    if (node.name !== "CallExpression") return;
    statement.calls.push({
      name: methodCallOf(node, this.code)?.method ?? this.#text(first),
      arguments: partsOf(last).map(spanOf),
    });
  }
}

export function outline(code: string): Outline {
  const outliner = new Outliner(code);
  outliner.visit(parse(code), 0);
  return { statements: outliner.statements, scopes: outliner.scopes };
}
