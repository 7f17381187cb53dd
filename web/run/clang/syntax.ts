// Questions about the syntax tree of a program in C or C++.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

export type Node = SyntaxNode;

export interface Definition {
  name: string;
  /** With its class, as a `Call` names it. */
  path: string;
  /** Its return type, where that is a plain one. */
  returns?: string;
  parameters: { name: string; declaration: string; isOptional: boolean }[];
  body: Node;
}

export const parse = (code: string): Node => parser.parse(code).topNode;

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) children.push(child);
  return children;
}

/** Without brackets and commas. */
export const partsOf = (node: Node): Node[] => childrenOf(node).filter(({ name }) => /^\w/.test(name));

export const isStatement = ({ name, parent }: Node): boolean =>
  /Statement$|^ForRangeLoop$/.test(name) ||
  (name === "Declaration" && /^(Compound|Case)Statement$/.test(parent?.name ?? ""));

/** A macro may hide what the parser needs. */
export function hasError(node: Node): boolean {
  let found = false;
  node.cursor().iterate(({ type }) => {
    found ||= type.isError;
  });
  return found;
}

/** The innermost part of a declarator, which is its name. */
export function nameIn(node: Node): Node | undefined {
  if (/^(Field)?Identifier$|^(Operator|Destructor)Name$/.test(node.name)) return node;
  const inner = childrenOf(node).find(({ name }) =>
    /Declarator$|^(Field|Scoped)?Identifier$|^(Operator|Destructor)Name$/.test(name),
  );
  return inner && nameIn(inner);
}

function functionDeclaratorIn(node: Node): Node | undefined {
  const inner = childrenOf(node).find(({ name }) => name.endsWith("Declarator"));
  return inner?.name.endsWith("FunctionDeclarator") ? inner : inner && functionDeclaratorIn(inner);
}

/** Nothing unless the node is a function, or a lambda that has a name. */
export function definitionOf(node: Node, code: string): Definition | undefined {
  const isLambda = node.name === "LambdaExpression";
  if (node.name !== "FunctionDefinition" && !(isLambda && node.parent?.name === "InitDeclarator")) return undefined;
  const text = (part?: Node | null) => (part ? code.slice(part.from, part.to) : "");
  const [declarator, body] = [functionDeclaratorIn(node), node.getChild("CompoundStatement")];
  const list = declarator?.getChild("ParameterList");
  if (!declarator || !list || !body) return undefined;
  const name = text(nameIn(isLambda ? (node.parent as Node) : declarator));
  const owner = text(
    node.parent?.parent?.getChild("TypeIdentifier") ?? declarator.getChild("ScopedIdentifier")?.firstChild,
  );
  const type = childrenOf(node).find((child) => /Type|Specifier/.test(child.name));
  const isPlain = !isLambda && declarator.parent?.from === node.from && declarator.parent.name === node.name;
  const parameters = partsOf(list).flatMap((one) => {
    const own = nameIn(one);
    const declaration = text(one).replace(/=.*/s, "");
    return own ? [{ name: text(own), declaration, isOptional: one.name.startsWith("Optional") }] : [];
  });
  return {
    name,
    path: owner ? `${owner}.${name}` : name,
    returns: (isPlain && text(type)) || undefined,
    parameters,
    body,
  };
}

/** `board[x][y]` is the container `board` and two indexes. */
export function subscriptsOf(target: Node): { container: Node; indexes: Node[] } {
  const [inner, index] = target.name === "SubscriptExpression" ? partsOf(target) : [];
  if (!inner || !index) return { container: target, indexes: [] };
  const { container, indexes } = subscriptsOf(inner);
  return { container, indexes: [...indexes, index] };
}

/** `path.push_back(square)`. */
export function methodCallOf(node: Node, code: string): { object: Node; method: string; item?: Node } | undefined {
  const [callee, list] = node.name === "CallExpression" ? partsOf(node) : [];
  const [object, field] = callee?.name === "FieldExpression" ? partsOf(callee) : [];
  if (!object || !field || !list || code.slice(object.to, field.from).trim() !== ".") return undefined;
  return { object, method: code.slice(field.from, field.to), item: partsOf(list)[0] };
}
