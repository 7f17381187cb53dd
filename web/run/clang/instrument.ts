// Adds the macros of include/tt.h to a program. Every line keeps its number.
import type { Job } from "../protocol.js";
import {
  childrenOf,
  type Definition,
  definitionOf,
  hasError,
  isStatement,
  methodCallOf,
  type Node,
  nameIn,
  parse,
  partsOf,
  subscriptsOf,
} from "./syntax.js";

export interface Instrumented {
  source: string;
  functions: { name: string; parameters: string[]; first: number; last: number }[];
}

/** An expression that can be worked out twice. */
const isPure = (text: string): boolean => !/[(=\n/]|\+\+|--/.test(text);

class Rewriter {
  readonly functions: Instrumented["functions"] = [];
  readonly definitions: Definition[] = [];
  readonly #lineStarts: number[];

  constructor(
    private readonly job: Job,
    private readonly records: boolean,
  ) {
    this.#lineStarts = [0, ...Array.from(job.code.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** `within` is the function whose steps are recorded, if the node is in one. */
  rewrite(node: Node, within?: Definition): string {
    const definition = definitionOf(node, this.job.code);
    if (definition) return this.#function(node, definition);
    if (node.name === "LambdaExpression") return this.#children(node, within && { ...within, returns: undefined });
    const isOwnStep = within && isStatement(node) && !/^(Compound|Case|Labeled)/.test(node.name);
    return isOwnStep ? this.#statement(node, within) : this.#children(node, within);
  }

  #text({ from, to }: Node): string {
    return this.job.code.slice(from, to);
  }

  #lineAt(index: number): number {
    return this.#lineStarts.findLastIndex((start) => start <= index) + 1;
  }

  #children(node: Node, within?: Definition, own?: (child: Node) => string | undefined): string {
    let [text, at] = ["", node.from];
    for (const child of childrenOf(node)) {
      text += this.job.code.slice(at, child.from) + (own?.(child) ?? this.rewrite(child, within));
      at = child.to;
    }
    return text + this.job.code.slice(at, node.to);
  }

  #function(node: Node, definition: Definition): string {
    const { name, parameters, body } = definition;
    this.definitions.push(definition);
    const isMain = definition.path === "main";
    const isRecorded =
      this.records && !hasError(node) && !/\bconst(expr|eval)\b/.test(this.job.code.slice(node.from, body.from));
    let entry = "";
    // `main` is the top level, as in the other languages.
    if (isRecorded && !isMain) {
      const names = parameters.map((one) => one.name);
      const number = this.functions.push({
        name,
        parameters: names,
        first: this.#lineAt(node.from),
        last: this.#lineAt(node.to),
      });
      entry = `${names.map((one) => `TT_SHOW(${one});`).join("")}TT_ENTER(${number}, ${names.length});`;
    }
    const within = isRecorded ? { ...definition, returns: isMain ? undefined : definition.returns } : undefined;
    const text = this.#children(node, undefined, (child) => {
      if (child.from === body.from) return `{${entry}${this.#children(body, within).slice(1)}`;
      if (!isMain) return this.#text(child);
      const own = nameIn(child);
      return own && this.job.call
        ? this.#text(child).replace("main", "tt_own_main")
        : this.#text(child).replace(/^void$/, "int");
    });
    return isMain && !definition.returns ? `int ${text}` : text;
  }

  #statement(node: Node, within: Definition): string {
    const line = `TT_LINE(${this.#lineAt(node.from)});`;
    if (node.name === "Declaration") return line + this.#children(node, within);
    if (node.name === "ReturnStatement") return `{${line}${this.#returning(node, within)}}`;
    const [before, after] = node.name === "ExpressionStatement" && node.firstChild ? this.#change(node.firstChild) : [];
    const isLoop = /^(For|While|Do)/.test(node.name);
    const inLoop = (child: Node) =>
      isLoop && isStatement(child) ? `{TT_LOOP;${line}${this.rewrite(child, within)}}` : undefined;
    return `{${node.name === "GotoStatement" ? "TT_LOOP;" : ""}${line}${before ?? ""}${this.#children(node, within, inLoop)}${after ?? ""}}`;
  }

  #returning(node: Node, within: Definition): string {
    const text = this.#children(node, within);
    const { returns } = within;
    if (
      !returns ||
      /^void$|\n/.test(returns) ||
      partsOf(node).length < 2 ||
      partsOf(node)[1]?.name === "CommaExpression"
    )
      return text;
    return `${returns} tt_result =${text.slice("return".length)}TT_RESULT(tt_result);return tt_result;`;
  }

  /** What goes before and after a statement that changes an array or a container. */
  #change(expression: Node): [string, string] | [] {
    const call = methodCallOf(expression, this.job.code);
    if (call && this.job.language === "cpp" && isPure(this.#text(call.object))) {
      const object = this.#text(call.object);
      if (/^(push|emplace)(_back)?$/.test(call.method)) return ["", `TT_ADDED(${object});`];
      if (/^pop(_back)?$/.test(call.method)) return [`TT_REMOVING(${object}, ${call.method !== "pop"});`, ""];
    }
    const [target, value] = expression.name === "AssignmentExpression" ? partsOf(expression) : [];
    if (!target || !value || !isPure(this.#text(target)) || this.#text(value).includes("(")) return [];
    const { container, indexes } = subscriptsOf(target);
    const place = this.#text(target);
    if (
      indexes.length === 0 ||
      indexes.length > 2 ||
      (this.#text(value).match(/\w+(?=\+\+|--)|(?<=\+\+|--)\w+/g) ?? []).some((name) => place.includes(name))
    )
      return [];
    const keys = indexes.map((index) => `TT_COPY(${this.#text(index)});`).join("");
    return [`${keys}TT_COPY(${place});`, `TT_COPY(${place});TT_STORED(${this.#text(container)}, ${indexes.length});`];
  }
}

/** A `main` that gives the function its arguments, which come from the engine at each run. */
function callOf({ name, path, returns, parameters }: Definition, { language }: Job): string {
  const variables = parameters.map(({ name: own, declaration }) => {
    const plain = declaration.replace(/\bconst\b|&/g, " ").replace(/\[\s*\]/, "[1000]");
    return `static ${plain}; TT_TAKE(${own});`;
  });
  const owner = path === name ? "" : `${path.split(".")[0]}().`;
  const call = `${owner}${name}(${parameters.map((one) => one.name).join(", ")})`;
  const answer =
    returns === "void"
      ? `${call}; tt_answer(0);`
      : `${language === "c" ? "__auto_type" : "auto"} tt_result = ${call}; TT_ANSWER(tt_result);`;
  return `\n#line 1 "call"\nint main() { ${variables.join(" ")} ${answer} }\n`;
}

function rewritten(job: Job, records: boolean): Instrumented | undefined {
  const rewriter = new Rewriter(job, records);
  const tree = parse(job.code);
  const text = job.code.slice(0, tree.from) + rewriter.rewrite(tree) + job.code.slice(tree.to);
  const find = (path: string) => rewriter.definitions.findLast((one) => one.path === path);
  const called = job.call && find(job.call.name);
  if (job.call && !called) return undefined;
  const main = called ? callOf(called, job) : /\bmain\s*\(/.test(job.code) ? "" : "\nint main() {}\n";
  return { source: `#line 1\n${text}${main}`, functions: rewriter.functions };
}

/** Nothing if it lacks the function that is to be called. */
export const instrument = (job: Job): Instrumented | undefined => rewritten(job, true);

export const unrecorded = (job: Job): Instrumented => rewritten(job, false) as Instrumented;
