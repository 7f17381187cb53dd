// Rewrites a program so that it reports what it does to guest/recorder.ts. Text is only added within lines, so every
// line keeps its number.
import type { AnyNode, BlockStatement, Function as FunctionNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Job } from "../protocol.js";
import { isFunction, isStatement, nameOf, namesIn } from "./syntax.js";

export interface Instrumented {
  /** The body of an async function. */
  source: string;
  functions: { name: string; parameters: string[]; first: number; last: number }[];
}

const CHANGING_METHODS = ["push", "unshift", "add", "set", "pop", "shift", "delete"];
const UNREPORTED = /^(Block|Empty|Labeled)Statement$|^(Function|Import|Export\w+)Declaration$/;

const lineOf = (node: AnyNode) => node.loc?.start.line ?? 0;
const lineReport = (line: number) => `$tt_on&&$tt.line($tt_call,${line})`;

class Rewriter {
  readonly functions: Instrumented["functions"] = [];
  /** What goes before and after each character. Inner nodes are rewritten first, so later text goes outside. */
  readonly #before: string[] = [];
  readonly #after: string[] = [];
  readonly #characters: string[];

  constructor(private readonly code: string) {
    this.#characters = code.split("");
  }

  text(): string {
    return this.#characters.map((one, at) => (this.#before[at] ?? "") + one + (this.#after[at] ?? "")).join("");
  }

  wrap({ start, end }: { start: number; end: number }, opening: string, closing = ""): void {
    this.#before[start] = opening + (this.#before[start] ?? "");
    this.#after[end - 1] = (this.#after[end - 1] ?? "") + closing;
  }

  /** Line breaks stay. */
  replace(start: number, end: number, text: string): void {
    for (let at = start; at < end; at++) if (!/[\r\n]/.test(this.code.charAt(at))) this.#characters[at] = "";
    this.#characters[start] = text + this.#characters[start];
  }

  /** A module's imports become calls of `require`, and its exports ordinary declarations. */
  unmodule(node: AnyNode): void {
    if (node.type === "ImportDeclaration") {
      const module = `require(${node.source.raw})`;
      const member = (one: AnyNode) => ("imported" in one && "name" in one.imported ? `.${one.imported.name}` : "");
      const names = node.specifiers.map((one) => `var ${one.local.name}=${module}${member(one)};`);
      this.replace(node.start, node.end, names.join("") || ";");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      this.replace(node.start, node.end, "$tt_meta");
    } else if (node.type === "ExportDefaultDeclaration" && !("id" in node.declaration && node.declaration.id)) {
      this.replace(node.start, node.declaration.start, ";module.exports=");
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      this.replace(node.start, node.declaration?.start ?? node.end, ";");
    }
  }

  /** All that a bare run adds: it counts calls, and keeps what those from the top level return. */
  countCalls(node: AnyNode, ancestors: AnyNode[]): void {
    if (isFunction(node) && node.body.type === "BlockStatement") this.#begin(node.body, "$tt_calls++;");
    else if (isFunction(node)) this.wrap(node.body, "($tt_calls++,", ")");
    const isOuterCall = node.type === "CallExpression" && node.callee.type === "Identifier";
    if (isOuterCall && !ancestors.some((one) => isFunction(one) || one.type === "ChainExpression"))
      this.wrap(node, " $tt.keep(", ")");
  }

  #begin(body: BlockStatement, text: string): void {
    const directive = body.body.findLast((one) => "directive" in one);
    this.wrap(directive ?? { start: body.start, end: body.start + 1 }, "", `;${text}`);
  }

  reportCalls(node: FunctionNode, parent: AnyNode): void {
    const isMethod = parent.type === "MethodDefinition" && parent.kind === "method";
    const parameters = [...(isMethod ? ["this"] : []), ...node.params.flatMap(namesIn)];
    const [first, last] = [lineOf(node as AnyNode), node.loc?.end.line ?? 0];
    const number = this.functions.push({ name: nameOf(node, parent), parameters, first, last });
    const entry = `const $tt_call=$tt_on?$tt.enter(${number},[${parameters}]):0;`;
    const { body } = node;
    if (body.type !== "BlockStatement") {
      this.wrap(body, `{${entry}${lineReport(lineOf(body))};return $tt.leave($tt_call,`, ")}");
      return;
    }
    this.#begin(body, entry);
    this.wrap({ start: body.end - 1, end: body.end }, ";$tt_call&&$tt.leave($tt_call)");
  }

  reportStatement(node: AnyNode, parent: AnyNode): void {
    if (node.type === "ReturnStatement") {
      const keyword = { start: node.start, end: node.start + "return".length };
      if (node.argument)
        this.wrap(node.argument, " $tt_result=(", "),$tt_call&&$tt.leave($tt_call,$tt_result),$tt_result");
      else this.wrap(keyword, "$tt_call&&$tt.leave($tt_call);");
    }
    const isLoop = /^(For|While|DoWhile)/.test(node.type);
    if (isLoop && "body" in node) this.wrap(node.body as AnyNode, `{${lineReport(lineOf(node))};`, "}");
    const inHead = /^For/.test(parent.type) && "body" in parent && parent.body !== node;
    const directive = "directive" in node;
    if (UNREPORTED.test(node.type) || inHead || directive || /^(Labeled|Export)/.test(parent.type)) return;
    const alone = !/^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type);
    this.wrap(node, `${alone ? "{" : ";"}${lineReport(lineOf(node))};`, alone ? "}" : "");
  }

  reportChange(node: AnyNode): void {
    if (node.type === "AssignmentExpression" && node.operator === "=") {
      const { left, right } = node;
      if (left.type !== "MemberExpression" || !left.computed || left.object.type === "Super") return;
      if (left.property.type === "SequenceExpression") return;
      // `board[x][y] = step` becomes `$tt.storeInRow(board, x, y, step)`.
      const row = left.object;
      const nested =
        row.type === "MemberExpression" &&
        row.computed &&
        row.object.type !== "Super" &&
        row.property.type !== "SequenceExpression";
      if (nested) this.replace(row.object.end, row.property.start, ",");
      this.replace(nested ? row.property.end : row.end, left.property.start, ",");
      this.replace(left.property.end, right.start, ",");
      this.wrap(node, nested ? "$tt.storeInRow(" : "$tt.store(", ")");
    } else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const { object, property, computed } = node.callee;
      const changes = !computed && property.type === "Identifier" && CHANGING_METHODS.includes(property.name);
      if (changes && object.type !== "Super") this.wrap(object, "$tt.watch(", ")");
    }
  }

  /** A call or a list that begins a later line of its statement has a step of its own. */
  reportPart(node: AnyNode, ancestors: AnyNode[]): void {
    const parent = ancestors.at(-2);
    if (!/^(Call|Array)Expression$/.test(node.type) || !parent || parent.type === "NewExpression") return;
    const holder = ancestors.findLast((one) => one !== node && (isStatement(one) || isFunction(one)));
    if (holder && lineOf(holder) !== lineOf(node)) this.wrap(node, `($tt_on&&$tt.part(${lineOf(node)}),`, ")");
  }
}

/** A model is only made a script. */
export function instrument(code: string, program: Program, task: Job["task"]): Instrumented {
  const rewriter = new Rewriter(code);
  if (code.startsWith("#!")) rewriter.replace(0, 2, "//");
  const last = program.body.at(-1);
  fullAncestor(program, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    rewriter.unmodule(node);
    if (task === "model" || !parent) return;
    if (node === last && last.type === "ExpressionStatement") rewriter.wrap(last.expression, "$tt.last((", "))");
    if (task === "bare") return rewriter.countCalls(node, ancestors);
    if (isFunction(node)) rewriter.reportCalls(node, parent);
    if (node.type === "YieldExpression" && node.argument && !node.delegate)
      rewriter.wrap(node.argument, " $tt.give(", ")");
    if (isStatement(node)) rewriter.reportStatement(node, parent);
    // Wrapping a link of an optional chain would end the chain there.
    if (ancestors.some((one) => one.type === "ChainExpression")) return;
    rewriter.reportChange(node);
    rewriter.reportPart(node, ancestors);
  });
  return { source: rewriter.text(), functions: rewriter.functions };
}
