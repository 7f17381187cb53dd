// A program that was given the size, and could not use it, is given the same puzzle in the other usual shapes.
import { type Bench, type Judged, lastEnding, type Plan, type Trial } from "./trial.js";

const GLANCE = { steps: 20_000, work: 1000 };
/** For “Press Enter for the next move”. */
const ENTERS = "\n".repeat(2000);
/** What may be an option of its command line, such as `"--discs"`. */
const OPTION = /(?<=["'])--?[a-z][\w-]*(?=["'])/gi;
/** No smaller board has a tour worth the name. */
const FEWEST_SQUARES = 12;

/** Each is a list of lines. */
function shapes({ puzzle, size = [], pegs = [], start = [0, 0], sizeInput = "" }: Plan): unknown[][] {
  if (puzzle === "graph") return [[sizeInput.replace(" ", "\n").trim()], [1, sizeInput.trim()]];
  const [width = 0, height = width] = size;
  if (puzzle === "hanoi") {
    const [from, one, other] = pegs;
    const namings = [
      [from, one, other],
      [from, other, one],
      ["A", "C", "B"],
      [1, 3, 2],
    ];
    return [
      ...namings.flatMap((names) => [
        [width, ...names],
        [width, names.join(" ")],
      ]),
      [1, width],
      [width, ENTERS],
    ];
  }
  const [row, column] = start;
  const sides = [[`${height} ${width}`], [height, width], ...(width === height ? [[width]] : []), []];
  const corners = [[row, column], [`${row} ${column}`], [row + 1, column + 1], [`${row + 1} ${column + 1}`]];
  const named = [`${String.fromCharCode(97 + column)}${height - row}`];
  return sides.flatMap((side) => [[], ...corners, [`${row},${column}`], named].map((square) => [...side, ...square]));
}

/** The numbers that were meant for a square may have been taken for a tiny board, whose “1” even reads as a yes. */
function isWorthy({ verdict }: Judged, { isOpen, puzzle }: Plan): boolean {
  const [width = 0, height = 0] = verdict.assumed?.board?.split("x").map(Number) ?? [];
  return puzzle !== "knight" || (verdict.complete === true && (!isOpen || width * height >= FEWEST_SQUARES));
}

/** The first run that the input fits: one that is right, or is still searching. A guess that fails shows nothing. */
export async function withOtherInput(bench: Bench, first: Trial): Promise<Judged | undefined> {
  const { plan } = bench;
  const { t } = bench.options.language;
  const size = plan.puzzle === "hanoi" ? plan.size : undefined;
  const noteOn = (words: string[]) => t("It was given the input “{input}”.", { input: words.slice(0, 8).join(" ") });
  const options = [...new Set(plan.code.match(OPTION))].map((option) => [option, ...first.argv.slice(0, 1)]);
  const trials: Trial[] = [...options.map((argv) => ({ ...first, argv, note: noteOn(argv) })), { ...first, argv: [] }];
  for (const lines of shapes(plan)) {
    const input = `${lines.join("\n")}\n`;
    const argv = input.match(/\S+/g) ?? [];
    if (argv.length > 0 && input !== first.input) trials.push({ ...first, input, argv, size, note: noteOn(argv) });
  }
  for (const trial of trials) {
    const run = await bench.run(trial, GLANCE);
    const isRight = run.verdict.result === "right" && isWorthy(run, plan);
    if (!isRight && lastEnding(run) !== "time" && run.leads.next !== "size") continue;
    const whole = await bench.run(trial);
    return whole.verdict.result === "wrong" ? undefined : whole;
  }
  return undefined;
}
