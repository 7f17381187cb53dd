// A program's table of statements, as ../outline.ts describes it.
import type { AnyNode, Function as FunctionNode, Program } from "acorn";
import type { Outline, Scope, Span, Statement } from "../outline.js";
import { isFunction, isStatement, nameOf, namesIn } from "./syntax.js";

const spanOf = ({ start, end }: AnyNode): Span => [start, end];

function isLiteral(node: AnyNode): boolean {
  const unsigned = node.type === "UnaryExpression" && /[-+]/.test(node.operator) ? node.argument : node;
  return unsigned.type === "Literal" && (typeof unsigned.value === "boolean" || Number.isInteger(unsigned.value));
}

/** Without the names of members and of what is declared, which are no variables. */
function childrenOf(node: AnyNode): AnyNode[] {
  const isLabel = (field: string) => /^(key|property|label)$/.test(field) && !("computed" in node && node.computed);
  const fields = Object.entries(node).filter(([field]) => !isLabel(field));
  const children = fields.flatMap(([, value]) => value).filter((child) => typeof child?.type === "string");
  return children.sort((a, b) => a.start - b.start);
}

function itemsOf(node: AnyNode): AnyNode[] {
  if (isFunction(node)) return node.params;
  if (node.type === "CallExpression" || node.type === "NewExpression") return node.arguments;
  if (node.type === "ArrayExpression" || node.type === "ArrayPattern")
    return node.elements.filter((one) => one !== null);
  if (node.type !== "ObjectExpression") return [];
  return node.properties.flatMap((one) => (one.type === "Property" && !one.shorthand ? one.value : []));
}

function methodOf(node: AnyNode): { object: AnyNode; name: string; argument?: AnyNode } | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { object, property } = node.callee;
  return property.type === "Identifier" ? { object, name: property.name, argument: node.arguments[0] } : undefined;
}

function kindOf(node: AnyNode): Statement["kind"] {
  if (node.type === "ExpressionStatement") return "expression";
  if (node.type === "ReturnStatement") return "return";
  return /^(Variable|Break|Continue|Throw|Empty)/.test(node.type) ? "simple" : "compound";
}

class Outliner {
  readonly statements: Statement[] = [];
  readonly scopes: Scope[] = [{ name: "", parent: -1, parameters: [], required: 0, bindings: [] }];
  readonly #blocks = new Map<AnyNode, number>();

  constructor(private readonly code: string) {}

  /** `ancestors` has the nearest first. */
  visit(node: AnyNode, ancestors: AnyNode[], scope: number, holder?: Statement): void {
    const [parent = node] = ancestors;
    const inHead = /^For/.test(parent.type) && "body" in parent && parent.body !== node;
    const isOwn = isStatement(node) && node.type !== "BlockStatement" && !inHead;
    const statement = isOwn ? this.#addStatement(node, parent, scope) : holder;
    if (isLiteral(node)) {
      statement?.literals.push(spanOf(node));
      return;
    }
    if (statement) this.#notePart(node, statement);
    if (node.type === "VariableDeclaration")
      this.scopes[scope]?.bindings.push(node.declarations.flatMap(({ id }) => namesIn(id)));
    const inner = isFunction(node) ? this.#addScope(node, ancestors, scope) : scope;
    // An arrow function's expression has variables of its own.
    const body = isFunction(node) && node.body.type !== "BlockStatement" ? node.body : undefined;
    for (const child of childrenOf(node)) {
      if (child === Reflect.get(node, "id") && child.type === "Identifier") continue;
      this.visit(
        child,
        [node, ...ancestors],
        inner,
        child === body ? this.#addStatement(child, child, inner) : statement,
      );
    }
  }

  #addStatement(node: AnyNode, parent: AnyNode, scope: number): Statement {
    const owner = /^(Program|BlockStatement|SwitchCase)$/.test(parent.type) ? parent : node;
    const block = this.#blocks.get(owner) ?? this.#blocks.size;
    this.#blocks.set(owner, block);
    const parts = { operators: [], literals: [], variables: [], tests: [], groups: [], calls: [] };
    const statement: Statement = { span: spanOf(node), kind: kindOf(node), block, scope, ...parts };
    if (node.type === "ExpressionStatement") this.#noteChange(node.expression, statement);
    this.statements.push(statement);
    return statement;
  }

  #addScope(node: AnyNode & FunctionNode, [holder = node, , owner]: AnyNode[], parent: number): number {
    const name = nameOf(node, holder);
    const isMethod = holder.type === "MethodDefinition";
    const className = isMethod && holder.kind === "method" && owner?.type === "ClassDeclaration" && owner.id?.name;
    const path = isMethod ? className && `${className}.${name}` : name;
    const scope: Scope = {
      name,
      path: (parent === 0 && path) || undefined,
      parent,
      parameters: node.params.map((one) => namesIn(one).join()),
      required: node.params.filter(({ type }) => type !== "AssignmentPattern" && type !== "RestElement").length,
      bindings: [node.params.flatMap(namesIn)],
    };
    return this.scopes.push(scope) - 1;
  }

  #noteChange(node: AnyNode, statement: Statement): void {
    const method = methodOf(node);
    if (method?.argument && /^(push|add)$/.test(method.name))
      statement.addition = { container: spanOf(method.object), method: method.name, item: spanOf(method.argument) };
    if (node.type !== "AssignmentExpression") return;
    const indexes: Span[] = [];
    let container: AnyNode = node.left;
    for (; container.type === "MemberExpression" && container.computed; container = container.object)
      indexes.unshift(spanOf(container.property));
    if (indexes.length > 0) statement.store = { target: spanOf(node.left), container: spanOf(container), indexes };
  }

  #notePart(node: AnyNode, statement: Statement): void {
    if (node.type === "Identifier") statement.variables.push(spanOf(node));
    if ("operator" in node && "left" in node) statement.operators.push([node.left.end, node.right.start]);
    if ("test" in node && node.test && node.type !== "SwitchCase") statement.tests.push(spanOf(node.test));
    if (node.type === "LogicalExpression") statement.tests.push(spanOf(node.left), spanOf(node.right));
    const items = itemsOf(node).map(spanOf);
    if (items.length > 1) statement.groups.push(items);
    if (node.type !== "CallExpression") return;
    const method = methodOf(node);
    statement.calls.push({
      name: node.callee.type === "Identifier" ? node.callee.name : (method?.name ?? ""),
      arguments: items,
    });
    if (method?.name === "fill" && method.argument && /^(Call|New|Array)Expression$/.test(method.argument.type)) {
      const [list, row] = [method.object, method.argument].map((one) => this.code.slice(one.start, one.end));
      statement.sharedRows = { span: spanOf(node), apart: `${list}.fill().map(() => ${row})` };
    }
  }
}

export function outline(code: string, program: Program): Outline {
  const outliner = new Outliner(code);
  outliner.visit(program, [], 0);
  return { statements: outliner.statements, scopes: outliner.scopes };
}
