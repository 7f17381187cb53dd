// The right programs of tests/data/programs, their one-edit mutants, and a judge of those that shares no code with ours.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../data/programs/", import.meta.url);
const DISCS = 4;
const SIDE = 5;

/** What finds the moves in a tower program's output, where the usual pattern does not. */
const MOVES = {
  usual:
    /^(?:\D*?(?<disc>-?\d+)\b)?.*?\b(?<from>[A-CX-Za-c]|left|middle|right)\b(?: a\b)?.*?\b(?<to>[A-CX-Za-c]|left|middle|right)\b\W*$/gm,
  "helper.py": /from (?<from>\S+) to (?<to>\S+)$/gm,
  "numbers.py": /^(?<from>\S+) (?<to>\S+)$/gm,
  "judge.js": /^(?<from>\S+) (?<to>\S+)$/gm,
  "returns.py": /\('(?<from>\w)', '(?<to>\w)'\)/g,
  "arrow.js": /\["(?<from>\w)","(?<to>\w)"\]/g,
  "accumulator.js": /\["(?<from>\w)","(?<to>\w)"\]/g,
};

export const programs = ["hanoi", "knight"].flatMap((puzzle) =>
  readdirSync(new URL(puzzle, FOLDER)).map((name) => ({
    puzzle,
    name,
    options: {
      language: name.endsWith(".py") ? "python" : "javascript",
      code: readFileSync(new URL(`${puzzle}/${name}`, FOLDER), "utf8"),
      ...(puzzle === "hanoi" ? { discs: DISCS } : { board: SIDE }),
    },
  })),
);

const OPERATORS = {
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "+=": ["-=", "="],
  "<": ["<=", ">"],
  "<=": ["<"],
  ">": [">=", "<"],
  ">=": [">"],
  "==": ["!="],
  "===": ["!=="],
  and: ["or"],
  or: ["and"],
  "&&": ["||"],
  "||": ["&&"],
  True: ["False"],
  False: ["True"],
  true: ["false"],
  false: ["true"],
  not: [""],
  "!": [""],
};
const TOKEN = /#.*|""".*"""|(?<!f)"[^"]*"|[\p{L}_][\p{L}\d_]*|\d+|===|!==|[=!<>+-]=|=>|-+>|\+\+|\*\*|&&|\|\||\S/gu;
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const ARGUMENT = String.raw`(?:${NAME}(?: [-+] [\p{L}\d]+)?|-?\d+|"\w")`;

/** The groups of names that are in scope on a line, innermost first: parameters, and names that are bound together. */
function siblings(lines, index) {
  const depth = (line) => line.search(/\S|$/);
  const groups = [];
  for (let at = index, least = Infinity; at >= 0; at--) {
    if (lines[at].trim() === "" || depth(lines[at]) > least) continue;
    const opens = depth(lines[at]) < least;
    least = depth(lines[at]);
    const head =
      opens &&
      /(?:def|function\*?) ?[^(]*\((.*)\)|= \((.*)\) =>|^ {2}\S+\((.*)\) \{|for (.*,.*) in|\[(.*)\] of/u.exec(
        lines[at],
      );
    const list = (head || /^\s*(?:const \[(.*)\]|(\S+, \S+)) = /.exec(lines[at]))?.slice(1).find(Boolean);
    const names = list?.split(",").flatMap((part) => new RegExp(NAME, "u").exec(part)?.[0] ?? []);
    if (names?.length > 1) groups.push(names.filter((name) => name !== "self"));
  }
  return groups;
}

/** Each way to change one thing on a line. */
function* edits(lines, index, python) {
  const line = lines[index];
  const put = (at, length, text) => line.slice(0, at) + text + line.slice(at + length);
  const declares =
    /^\s*(def|function|class|import|for .* in|const \[)|^ {2}\S+\(.*\) \{$|= \(.*\) =>$|function \(/.test(line);
  // Of a template, only what stands in braces is code.
  const code = line.replace(/f"[^"]*"|`[^`]*`/g, (text) =>
    text.replace(/(^|\})[^{]*/g, (part) => " ".repeat(part.length)),
  );
  for (const { 0: token, index: at } of code.matchAll(TOKEN)) {
    const others =
      Object.hasOwn(OPERATORS, token) && !/[(,] ?$|function$|yield$/.test(token === "*" ? line.slice(0, at) : "")
        ? OPERATORS[token]
        : [];
    for (const other of others) yield ["operator", put(at, token.length, other)];
    if (/^\d+$/.test(token))
      for (const change of [1, -1]) yield ["number", put(at, token.length, Number(token) + change)];
    const isLabel = line[at - 1] === "." || /^(: \S|=[^=])/.test(line.slice(at + token.length));
    const group = declares || isLabel ? undefined : siblings(lines, index).find((names) => names.includes(token));
    const place = group?.indexOf(token);
    for (const other of group ? new Set([group.at(place - 1), group[(place + 1) % group.length]]) : []) {
      yield ["variable", put(at, token.length, other)];
    }
  }
  for (const match of line.matchAll(new RegExp(`(?<=[(\\[]|, )(?=(${ARGUMENT}), (${ARGUMENT})[,)\\]])`, "gu"))) {
    const [, first, second] = match;
    yield ["swap", put(match.index, first.length + 2 + second.length, `${second}, ${first}`)];
  }
  const balanced = line.split(/[([{]/).length === line.split(/[)\]}]/).length;
  if (/[\p{L}]/u.test(line) && balanced && !/[:,{]$|=>$|^\s*(#|"|[?:}])/.test(line)) {
    yield ["deletion", python ? line.replace(/\S.*/, "pass") : ""];
  }
}

/** A deleted line is no longer there to be named, so the statement before it or after it counts too. */
export function mutantsOf({ options: { code, language } }) {
  const lines = code.split("\n");
  const nearest = (index, step) =>
    lines[index] === undefined || /\p{L}/u.test(lines[index]) ? index + 1 : nearest(index + step, step);
  const mutants = new Map();
  for (const index of lines.keys()) {
    for (const [kind, line] of edits(lines, index, language === "python")) {
      const named = kind === "deletion" ? [index + 1, nearest(index - 1, -1), nearest(index + 1, 1)] : [index + 1];
      if (line !== lines[index])
        mutants.set(lines.with(index, line).join("\n"), { kind, lines: named, edit: line.trim() });
    }
  }
  return [...mutants].map(([changed, mutant]) => ({ ...mutant, code: changed }));
}

/** What the machine's own Python or Node prints, with the value of a last call that returns the answer. Null if it fails. */
export function nativeOutput({ puzzle, options }, code = options.code) {
  const python = options.language === "python";
  const size = puzzle === "hanoi" ? DISCS : SIDE;
  const returns = !/print|console/.test(options.code);
  const source = returns
    ? code.replace(/\n(\w.*\));?\n$/, python ? "\nprint($1)" : "\nconsole.log(JSON.stringify($1))")
    : code;
  const command = python
    ? ["python3", ["-S", "-c", source.replaceAll("time.sleep(", "(lambda s: time.sleep(min(s, 0)))(")]]
    : [process.execPath, ["-e", `var prompt = () => "${size}";${source}`]];
  return new Promise((resolve) => {
    const child = execFile(...command, { timeout: 3000, killSignal: "SIGKILL" }, (error, output) =>
      resolve(error ? null : output),
    );
    child.stdin.on("error", () => {}).end(`${size}\n`);
  });
}

const tower = (discs) => Array.from({ length: discs }, (_, at) => discs - at);

function solvesTower(name, output, discs = DISCS) {
  const stacks = new Map();
  let moves = [
    ...output
      .replace(/^.*[?:] (?=Move|[A-C] )/, (prompt) => (/^(How|Dis[ck]s:)/.test(prompt) ? "" : prompt))
      .matchAll(MOVES[name] ?? MOVES.usual),
  ].map((match) => match.groups);
  if (name === "lists.py") {
    const states = output
      .trim()
      .split("\n")
      .map((line) => [...line.matchAll(/\[.*?\]/g)].map(([list]) => JSON.parse(list)));
    // A program need not print the start.
    if (states[0].filter((peg) => peg.length > 0).length > 1) states.unshift([tower(discs), [], []]);
    moves = states.slice(1).map((state, at) => ({
      from: state.findIndex((peg, index) => peg.length < states[at][index].length),
      to: state.findIndex((peg, index) => peg.length > states[at][index].length),
    }));
    if (
      states.some((state) =>
        state.some((peg) => peg.some((disc, at) => disc >= peg[at - 1] || disc > discs || disc < 1)),
      )
    )
      return false;
  }
  stacks.set(moves[0]?.from, tower(discs));
  // Discs may be numbered from 0.
  const shift = moves[0]?.disc === "0" ? 1 : 0;
  for (const { disc, from, to } of moves) {
    if (!stacks.has(to)) stacks.set(to, []);
    const top = stacks.get(from)?.pop();
    if (!top || from === to || stacks.get(to).at(-1) < top || (disc !== undefined && Number(disc) + shift !== top))
      return false;
    stacks.get(to).push(top);
  }
  return stacks.size <= 3 && [...stacks.values()].slice(1).some((stack) => stack.length === discs);
}

function isTour(output) {
  const numbers = (output.match(/-?\d+/g) ?? []).map(Number);
  const least = Math.min(...numbers);
  const area = SIDE * SIDE;
  const cells = Array.from({ length: area }, (_, step) => numbers.indexOf(least + step));
  const squares =
    numbers.length === area && (least === 0 || least === 1) && !cells.includes(-1)
      ? cells.map((cell) => [cell % SIDE, Math.floor(cell / SIDE)])
      : Array.from({ length: numbers.length / 2 }, (_, step) => [
          numbers[2 * step] - least,
          numbers[2 * step + 1] - least,
        ]);
  const leaps = squares
    .slice(1)
    .every(([x, y], step) => Math.abs((x - squares[step][0]) * (y - squares[step][1])) === 2);
  return (
    squares.length === area &&
    new Set(squares.map(String)).size === area &&
    squares.flat().every((index) => index < SIDE) &&
    leaps
  );
}

/** Whether the code, run by the machine's own Python or Node, gives a right answer. */
export async function behaves(program, code, discs) {
  const output = await nativeOutput(program, code);
  return output !== null && (program.puzzle === "hanoi" ? solvesTower(program.name, output, discs) : isTour(output));
}

/** The programs that a fault's words could mean, if they state a cause. They leave open how far a new line is indented. */
export function mendedAsTold({ code, language }, { line, text }) {
  const [, how, quoted] = /the answer is right (once it reads|without|with) “(.*)”/.exec(text) ?? [];
  if (!how) return [];
  const lines = code.split("\n");
  const indentOf = (one) => /^ */.exec(one)[0];
  const indent = indentOf(lines[line - 1]);
  if (how === "once it reads") return [lines.with(line - 1, indent + quoted).join("\n")];
  if (how === "without") {
    const escaped = quoted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
    const rest = lines.splice(line - 1).join("\n");
    return [[...lines, rest.replace(new RegExp(escaped), language === "python" ? "pass" : ";")].join("\n")];
  }
  const place = text.includes("missing after") ? line : line - 1;
  return [...new Set(lines.map(indentOf))].map((depth) => lines.toSpliced(place, 0, depth + quoted).join("\n"));
}

/**
 * What became of a mutant, by our judge and by the independent one. `isNamed` says that the fault has the edited line,
 * and `hasFalseCause` that the program does not behave when it is mended as the fault says.
 */
export async function tryMutant(run, program, { code, lines }, limits) {
  const options = { ...program.options, code };
  const { result, fault, summary } = await run(options, limits);
  const mendings = fault ? mendedAsTold(options, fault) : [];
  let hasFalseCause = mendings.length > 0;
  for (const mended of mendings) hasFalseCause &&= !(await behaves(program, mended));
  const isNamed = lines.includes(fault?.line);
  const hasCause = mendings.length > 0;
  // A right function that is called for one disc more or less is still right.
  const sizes = program.puzzle === "hanoi" && result === "right" ? [DISCS, DISCS - 1, DISCS + 1] : [DISCS];
  let isHarmless = false;
  for (const discs of sizes) isHarmless ||= await behaves(program, code, discs);
  return { code, result, fault, summary, behaves: isHarmless, isNamed, hasCause, hasFalseCause };
}
