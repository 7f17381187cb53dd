// acorn's syntax tree, and the few questions that are asked of any node.
import { type AnyNode, type Function as FunctionNode, type Pattern, type Program, parse } from "acorn";

/** It throws acorn's SyntaxError, which has a `loc`. */
export function parseProgram(code: string): Program {
  return parse(code, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
  });
}

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => /^(Arrow)?Function/.test(node.type);
export const isStatement = (node: AnyNode): boolean => /(Statement|Declaration)$/.test(node.type);

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((one) => namesIn(one.type === "Property" ? one.value : one));
    default:
      return [];
  }
}

export function nameOf(node: FunctionNode, parent: AnyNode): string {
  const holder = parent as { id?: AnyNode; key?: AnyNode; left?: AnyNode };
  const given = node.id ?? (isFunction(parent) ? undefined : (holder.key ?? holder.id ?? holder.left));
  const last = given?.type === "MemberExpression" ? given.property : given;
  return last && "name" in last ? last.name : "";
}
