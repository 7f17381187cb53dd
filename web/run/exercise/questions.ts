// A case's settings as a question: what the program is told, and what its answer is checked against.
import { InputError } from "../../solver/errors.js";
import { readGraph, solveGraph, solveHanoi, solveKnight } from "../../solver/index.js";
import type { Members } from "./members.js";
import type { ExercisePuzzle, Requirement } from "./types.js";

export interface Question {
  settings: Members;
  /** The value of each argument that the function is given. */
  values: unknown[];
  /** What a whole program reads, unless the case says otherwise. */
  input?: string;
  /** In place of one that is made from the settings. */
  name?: string;
  expect?: string;
}

export interface Asking {
  /** The names of the function's arguments, if there is a function. */
  told?: string[];
  require: Requirement[];
}

interface Questions {
  arguments: string[];
  /** It rejects with an InputError if the settings are bad. */
  ask(settings: Members, asking: Asking): Promise<Question>;
}

/** The solver reads the settings before it searches, so this has them checked and no more. */
const NO_SEARCH = { timeLimitMs: 0 };
const PEG_LETTERS = "abcdefgh";
const LONGEST_NAME = 24;
const MOST_MATRIX_ROWS = 1000;

function listOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(String);
  const text = String(value).trim();
  return text.startsWith("[") ? listOf(JSON.parse(text)) : text.split(/\s+/);
}

async function askTower(given: Members, { told = [], require }: Asking): Promise<Question> {
  const tower = await solveHanoi(given);
  if (require.includes("shortest") && tower.optimal === "unknown") {
    throw new InputError("No shortest solution is known for this tower, so none can be required.");
  }
  const discs = tower.position(0).length;
  // With no discs, a position does not show its peg.
  const shown = discs > 0 ? tower : await solveHanoi({ ...given, discs: 1 });
  const [start, goal] = [shown.position(0), shown.position(shown.length)];
  const tellsGoal = told.includes("to") || told.includes("spare");
  if (tellsGoal && start === goal && !("to" in given)) throw new InputError("It starts on the default goal. Give to.");

  const names = "names" in given ? listOf(given.names) : [...PEG_LETTERS];
  const nameOf = (position: string) =>
    new Set(position).size === 1 ? names[PEG_LETTERS.indexOf(position.charAt(0))] : position;
  const [from, to] = [nameOf(start), nameOf(goal)];
  const values: Members = { discs, from, to, spare: names.find((name) => name !== from && name !== to) };
  // A peg that the program is not told of is its own to choose.
  const fixed = { ...(told.includes("from") && !("seed" in given) ? { from } : {}), ...(tellsGoal ? { to } : {}) };
  return { settings: { discs, ...fixed, ...given }, values: told.map((name) => values[name]), input: `${discs}\n` };
}

/** Of a square that the solver has accepted: `c2`, `3,2` or `[3, 2]`. */
function fileAndRank(square: unknown): [number, number] {
  const text = String(square).toLowerCase();
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const letters = [...(text.match(/[a-z]/g) ?? [])];
  const file = letters.reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
  return [file || (numbers[0] ?? 1), numbers.at(-1) ?? 1];
}

async function askBoard(given: Members, { told = [] }: Asking): Promise<Question> {
  const settings: Members = { board: "8x8", ...given };
  await solveKnight(settings, NO_SEARCH);
  const [width = 0, height = width] = (String(settings.board).match(/\d+/g) ?? []).map(Number);
  if (told.includes("side") && width !== height) {
    throw new InputError("The board is not square, so the arguments must have width and height in place of side.");
  }
  if ((told.includes("row") || told.includes("column")) && !("start" in settings)) {
    settings.start = [1, height];
    await solveKnight(settings, NO_SEARCH);
  }
  const [file, rank] = fileAndRank(settings.start ?? "");
  const values: Members = { side: width, width, height, row: height - rank, column: file - 1 };
  const input = width === height ? `${width}\n` : `${width}\n${height}\n`;
  return { settings, values: told.map((name) => values[name]), input };
}

/** Vertices that are named 0, 1, 2 and so on keep those numbers. Others are numbered in the order of the file. */
function numbersOf(names: string[]): number[] {
  const areNumbers = names.every((name) => /^(0|[1-9]\d*)$/.test(name) && Number(name) < names.length);
  return names.map((name, index) => (areNumbers ? Number(name) : index));
}

function matrixOf(neighbours: number[][]): number[][] {
  if (neighbours.length > MOST_MATRIX_ROWS) {
    throw new InputError(`A matrix may have at most ${MOST_MATRIX_ROWS} rows. Give the function neighbours.`);
  }
  return neighbours.map((own) => {
    const row = new Array<number>(neighbours.length).fill(0);
    for (const vertex of own) row[vertex] = 1;
    return row;
  });
}

async function askGraph(given: Members, { told }: Asking): Promise<Question> {
  await solveGraph(given, NO_SEARCH);
  const { graph, preset, format, directed, index, ...question } = given;
  const read = await readGraph({ graph, preset, format, directed, index } as Members);
  if (read.doubts) throw new InputError(read.doubts.join(" "));
  if (!told) return { settings: given, values: [] };

  const numbers = numbersOf(read.vertices);
  const edges = read.edges.map((ends) => ends.map((vertex) => numbers[vertex]) as [number, number]);
  const neighbours = numbers.map((): number[] => []);
  for (const [from, to] of edges) {
    neighbours[from]?.push(to);
    if (!read.directed) neighbours[to]?.push(from);
  }
  const vertices = numbers.map((_, number) => String(number));
  const settings: Members = { ...question, graph: { ...read, vertices, edges } };
  for (const end of ["start", "end"].filter((name) => name in question)) {
    settings[end] = numbers[read.vertices.indexOf(String(question[end]).trim())];
    if (settings[end] === undefined)
      throw new InputError(`${end} must be a vertex's name, exactly as the graph has it.`);
  }
  if (told.includes("start")) settings.start ??= 0;
  const values: Members = { neighbours, edges, start: settings.start };
  return { settings, values: told.map((name) => (name === "matrix" ? matrixOf(neighbours) : values[name])) };
}

async function askCall({ arguments: values = [], expect, ...others }: Members, { told }: Asking): Promise<Question> {
  for (const name of Object.keys(others)) throw new InputError(`It may have arguments and expect, but no ${name}.`);
  if (!Array.isArray(values)) throw new InputError("Its arguments must be a list.");
  if (values.length > 0 && !told) throw new InputError("It has arguments, so the exercise needs a function.");
  const name = values.map((value) => JSON.stringify(value)).join(", ");
  // A member that is null counts as absent.
  return { settings: {}, values, expect: JSON.stringify(expect ?? null), name: name.length > LONGEST_NAME ? "" : name };
}

export const QUESTIONS: Record<ExercisePuzzle, Questions> = {
  hanoi: { arguments: ["discs", "from", "to", "spare"], ask: askTower },
  knight: { arguments: ["side", "width", "height", "row", "column"], ask: askBoard },
  graph: { arguments: ["neighbours", "matrix", "edges", "start"], ask: askGraph },
  calls: { arguments: [], ask: askCall },
};
