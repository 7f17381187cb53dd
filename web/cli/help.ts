// The help. What it says of settings comes from the schema.
import { SCHEMA, type Setting } from "../generated/schema.js";
import type { Puzzle } from "../puzzles.js";
import { type Flag, flagOf, PUZZLES, type Words } from "./flags.js";
import type { Status } from "./outcome.js";

export interface Command {
  usage: string;
  about: string;
  flags: Flag[];
  /** Whether the help lists this setting. */
  uses(setting: Setting): boolean;
  run(words: Words): Promise<Status>;
}

export const NAME = "towers-and-tours";
const COLUMNS = 100;
const INDENT = 26;

function row(left: string, text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${COLUMNS - INDENT - 1}}(?= |$)`, "g")) ?? [];
  return `  ${left} `.padEnd(INDENT) + lines.join("\n".padEnd(INDENT + 1));
}

const section = (title: string, flags: Flag[]): string[] =>
  flags.length > 0 ? ["", title, ...flags.map(({ name, value = "", help }) => row(`--${name} ${value}`, help))] : [];

export function overview(commands: Record<string, Command>): string {
  return `Solves, checks and draws the Tower of Hanoi, knight's tours and Hamiltonian paths.

Usage: ${NAME} COMMAND …

${Object.entries(commands)
  .map(([name, { about }]) => row(name, about))
  .join("\n")}

Examples:
  ${NAME} solve hanoi --discs 3
  ${NAME} solve knight --board 8 --closed
  ${NAME} solve graph roads.dot
  ${NAME} check hanoi --discs 3 --to c --csv homework > marks.csv
  ${NAME} check --exercise task.json --csv homework > marks.csv
  ${NAME} render 'knight?board=3x3&view=board+graph' > figure.svg
  ${NAME} copy static/towers-and-tours

The exit status is 0 for found, or all right; 1 for impossible, or any file wrong or unreadable;
2 for bad usage or input; 3 for unknown, or some file undecided.

“${NAME} COMMAND --help” lists the options, and “${NAME} --version” gives the version.
`;
}

const SOLVABLE = PUZZLES.filter((name) => name !== "calls");

export function helpFor(command: Command, puzzle?: Puzzle): string {
  const settingsOf = (name: Puzzle): Flag[] => SCHEMA[name].filter(command.uses).map(flagOf);
  const has = (name: Puzzle, flag: Flag): boolean =>
    settingsOf(name).some((other) => other.name === flag.name && other.help === flag.help);
  const isShared = (flag: Flag): boolean => !puzzle && SOLVABLE.every((name) => has(name, flag));
  return [
    `Usage: ${NAME} ${command.usage}`,
    "",
    command.about,
    ...section("Options:", command.flags),
    ...(puzzle ? [puzzle] : SOLVABLE).flatMap((name) =>
      section(
        `Settings of ${name}:`,
        settingsOf(name).filter((flag) => !isShared(flag)),
      ),
    ),
    ...section("Settings of every puzzle:", settingsOf("hanoi").filter(isShared)),
    "",
  ].join("\n");
}
