// The single edits that may mend a program. They come from its table of statements, and know nothing of any puzzle.
import type { Outline, Span, Statement } from "./outline.js";
import type { Language } from "./protocol.js";

export interface Edit {
  /** `insert` adds a statement, and `mark` adds one that stores what a call is about to be given. */
  kind: "replace" | "drop" | "insert" | "mark" | "unshare";
  statement: Statement;
  span: Span;
  text: string;
  /** The statement that is added. */
  added?: string;
  /** From 0, for the kinds of slip that are commonest. */
  rarity: number;
}

type Change = Omit<Edit, "statement">;

const OPERATORS: Record<string, string[]> = {
  "+": ["-", "*"],
  "-": ["+"],
  "*": ["+", "**"],
  "/": ["//"],
  "=": ["+="],
  "+=": ["-=", "="],
  "-=": ["+="],
  "<": ["<=", ">", ">="],
  "<=": ["<", ">="],
  ">": [">=", "<", "<="],
  ">=": [">", "<="],
  "==": ["!=", "<="],
  "!=": ["=="],
  "===": ["!==", "<="],
  "!==": ["==="],
  and: ["or"],
  or: ["and"],
  "&&": ["||"],
  "||": ["&&"],
  in: ["not in"],
  "not in": ["in"],
};

const C_SYNTAX = {
  truth: ["true", "false"],
  nothing: "0",
  not: "!",
  end: ";",
  noStatement: ";",
  unset: "",
  undo: (method: string, item: string) =>
    method === "insert" ? `erase(${item})` : method === "push" ? "pop()" : "pop_back()",
  stopAt: (name: string, result: string) => `if (${name} == 0) return${result && " 0"}`,
};

const SYNTAX = {
  c: { ...C_SYNTAX, truth: ["1", "0"] },
  cpp: C_SYNTAX,
  python: {
    truth: ["True", "False"],
    nothing: "None",
    not: "not ",
    end: "",
    noStatement: "pass",
    unset: "del",
    undo: (method: string, item: string) => (method === "add" ? `remove(${item})` : "pop()"),
    stopAt: (name: string, result: string) => `if ${name} == 0: return${result}`,
  },
  javascript: {
    truth: ["true", "false"],
    nothing: "null",
    not: "!",
    end: ";",
    noStatement: ";",
    unset: "delete",
    undo: (method: string, item: string) => (method === "add" ? `delete(${item})` : "pop()"),
    stopAt: (name: string, result: string) => `if (${name} === 0) return${result}`,
  },
};

/** In a longer list only neighbours are swapped. */
const MOST_ITEMS_PAIRED = 5;

class Editor {
  readonly #syntax: (typeof SYNTAX)[Language];

  constructor(
    private readonly code: string,
    private readonly outline: Outline,
    private readonly language: Language,
  ) {
    this.#syntax = SYNTAX[language];
  }

  *editsOf(statement: Statement): Generator<Change> {
    for (const gap of statement.operators) yield* this.#otherOperators(gap);
    for (const literal of statement.literals) yield* this.#otherLiterals(literal);
    for (const group of statement.groups) yield* this.#swaps(group);
    for (const variable of statement.variables) yield* this.#otherVariables(variable, statement);
    for (const test of statement.tests) yield this.#negation(test);
    for (const call of statement.calls) yield* this.#otherArguments(call.arguments);
    const { sharedRows, kind, span } = statement;
    if (sharedRows) yield { kind: "unshare", span: sharedRows.span, text: sharedRows.apart, rarity: -1 };
    if (kind !== "compound") yield { kind: "drop", span, text: this.#syntax.noStatement, rarity: 3 };
    yield* this.#returns(statement);
    yield* this.#undoings(statement);
    yield* this.#firstMarks(statement);
    yield* this.#baseCases(statement);
  }

  #text([start, end]: Span): string {
    return this.code.slice(start, end);
  }

  #replacing(span: Span, texts: string[], rarity: number): Change[] {
    return texts.map((text, index) => ({ kind: "replace", span, text, rarity: rarity + index / 10 }));
  }

  #otherOperators(gap: Span): Change[] {
    const { 0: sign = "", index = 0 } = /not in|[^\s()]+/.exec(this.#text(gap)) ?? {};
    const start = gap[0] + index;
    const others = Object.hasOwn(OPERATORS, sign) ? (OPERATORS[sign] ?? []) : [];
    return this.#replacing([start, start + sign.length], others, sign === "=" ? 1 : 0);
  }

  #otherLiterals(span: Span): Change[] {
    const [text, { truth }] = [this.#text(span), this.#syntax];
    if (truth.includes(text) && Number.isNaN(Number(text)))
      return this.#replacing(
        span,
        truth.filter((other) => other !== text),
        0,
      );
    const number = Number(text);
    return this.#replacing(span, [number - 1, number + 1, -number].map(String), 0);
  }

  *#swaps(items: Span[]): Generator<Change> {
    const isLong = items.length > MOST_ITEMS_PAIRED;
    for (const [index, first] of items.entries()) {
      for (const [distance, second] of items.slice(index + 1, isLong ? index + 2 : undefined).entries()) {
        const text = this.#text(second) + this.#text([first[1], second[0]]) + this.#text(first);
        yield { kind: "replace", span: [first[0], second[1]], text, rarity: isLong ? 2 : distance / 4 };
      }
    }
  }

  /** First those that were bound together with it, such as parameters. */
  #otherVariables(span: Span, statement: Statement): Change[] {
    const name = this.#text(span);
    const groups: string[][] = [];
    for (let scope = this.outline.scopes[statement.scope]; scope; scope = this.outline.scopes[scope.parent]) {
      if (scope.parent >= 0 || statement.scope === 0) groups.push(...scope.bindings);
    }
    if (!groups.flat().includes(name)) return [];
    const siblings = groups.filter((group) => group.includes(name)).flat();
    return [...this.#replacing(span, siblings, 0.5), ...this.#replacing(span, groups.flat(), 3)];
  }

  #negation(span: Span): Change {
    const [text, { not }] = [this.#text(span), this.#syntax];
    const opposite = text.startsWith(not) ? text.slice(not.length) : not + (/\s/.test(text) ? `(${text})` : text);
    return { kind: "replace", span, text: opposite, rarity: /[<>=]/.test(text) ? 3 : 1 };
  }

  #otherArguments(spans: Span[]): Change[] {
    const plain = spans.filter((span) => /^[\p{L}_][\p{L}\d_]*$/u.test(this.#text(span)));
    return plain.flatMap((span) => this.#replacing(span, [`${this.#text(span)} - 1`, `${this.#text(span)} + 1`], 2));
  }

  #blockOf({ block }: Statement): Statement[] {
    return this.outline.statements.filter((other) => other.block === block);
  }

  /** On a line of its own, if the statement has one. */
  #adding(added: string, side: "before" | "after", { span }: Statement, rarity: number): Change {
    const lead = this.code.slice(this.code.lastIndexOf("\n", span[0] - 1) + 1, span[0]);
    const gap = lead.trim() === "" ? `\n${lead}` : this.language === "python" ? "; " : " ";
    const whole = added + this.#syntax.end;
    const at = side === "before" ? span[0] : span[1];
    return {
      kind: "insert",
      span: [at, at],
      text: side === "before" ? whole + gap : gap + whole,
      added: whole,
      rarity,
    };
  }

  *#returns(statement: Statement): Generator<Change> {
    if (statement.scope === 0) return;
    const { span, kind } = statement;
    if (kind === "expression") yield* this.#replacing(span, [`return ${this.#text(span)}`], 2);
    if (this.#blockOf(statement).at(-1) !== statement || kind === "return") return;
    for (const result of ["", ...this.#syntax.truth]) {
      const added = `return ${result}`.trim();
      yield this.#text(span) === "pass"
        ? { kind: "replace", span, text: added, rarity: 1 }
        : this.#adding(added, "after", statement, 1.5);
    }
  }

  /** The inverse of a change, later in its block. */
  *#undoings(statement: Statement): Generator<Change> {
    const { store, addition } = statement;
    const block = this.#blockOf(statement);
    const last = block.at(-1);
    if (!last || last === statement || statement.scope === 0) return;
    const { truth, nothing, unset, undo } = this.#syntax;
    const target = store && this.#text(store.target);
    const inverses = target ? ["0", "-1", truth[1], nothing].map((free) => `${target} = ${free}`) : [];
    if (target && unset) inverses.push(`${unset} ${target}`);
    if (addition)
      inverses.push(`${this.#text(addition.container)}.${undo(addition.method, this.#text(addition.item))}`);
    for (const inverse of inverses) yield this.#adding(inverse, last.kind === "return" ? "before" : "after", last, 0.5);
  }

  /** A search that marks each square before it goes there needs its caller to mark the first. */
  *#firstMarks(statement: Statement): Generator<Change> {
    for (const call of statement.calls) {
      const scope = this.outline.scopes.findIndex(({ name }) => name === call.name);
      const store = this.outline.statements.find((other) => other.scope === scope && other.store)?.store;
      if (!store || scope === statement.scope || scope <= 0) continue;
      const [inner, given] = [this.#text(store.container), call.arguments.map((span) => this.#text(span))];
      const container = given[this.outline.scopes[scope]?.parameters.indexOf(inner) ?? -1] ?? inner;
      for (let first = 0; first + store.indexes.length <= given.length; first++) {
        const indexes = given.slice(first, first + store.indexes.length).map((index) => `[${index}]`);
        for (const value of ["0", "1", this.#syntax.truth[0]])
          yield {
            ...this.#adding(`${container}${indexes.join("")} = ${value}`, "before", statement, 0.5),
            kind: "mark",
          };
      }
    }
  }

  *#baseCases(statement: Statement): Generator<Change> {
    const { scopes, statements } = this.outline;
    const own = statements.filter(({ scope }) => scope === statement.scope);
    const { name, parameters = [] } = scopes[statement.scope] ?? {};
    if (own[0] !== statement || !own.some(({ calls }) => calls.some((call) => call.name === name))) return;
    for (const parameter of parameters) {
      for (const result of ["", " []"])
        yield this.#adding(this.#syntax.stopAt(parameter, result), "before", statement, 2.5);
    }
  }
}

export function editsOf(code: string, outline: Outline, language: Language): Edit[] {
  const editor = new Editor(code, outline, language);
  return outline.statements.flatMap((statement) =>
    [...editor.editsOf(statement)].map((edit) => ({ ...edit, statement })),
  );
}

export const edited = (code: string, { span: [start, end], text }: Edit): string =>
  code.slice(0, start) + text + code.slice(end);
