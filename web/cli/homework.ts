// The files that `check` marks.
import { lstatSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { filesIn, languageOf, STANDARD_INPUT } from "./files.js";

export interface Submission {
  file: string;
  /** Why it must not be opened. */
  barred?: string;
}

const LINK_OUT = "This is a symbolic link to something other than a file of the folder, so it was not followed.";

const isLink = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

function realPathOf(file: string): string | undefined {
  try {
    return realpathSync(file);
  } catch {
    return undefined;
  }
}

/** What the caller names is opened. A link that was handed in may lead only to another file that is marked. */
function submissionsIn(path: string): Submission[] {
  const files = filesIn(path);
  const links = new Set(files.filter((file) => file !== path && isLink(file)));
  const inside = new Set(files.filter((file) => !links.has(file)).flatMap((file) => realPathOf(file) ?? []));
  return files.map((file) =>
    links.has(file) && !inside.has(realPathOf(file) ?? "") ? { file, barred: LINK_OUT } : { file },
  );
}

/** With no paths it is standard input. */
export function findSubmissions(paths: string[]): Submission[] {
  return paths.length > 0 ? paths.flatMap(submissionsIn) : [{ file: STANDARD_INPUT }];
}

/** One student's folder may hold notes beside the program. No program, or several, is the student's to mend. */
export function soleSubmission(found: Submission[], paths: string[]): Submission {
  const programs = found.filter(({ file }) => languageOf(file));
  const [first, ...others] = programs.length > 0 ? programs : found;
  if (first && others.length === 0) return first;
  const names = found.map(({ file }) => basename(file)).join(", ") || "nothing";
  return { file: paths.join(" "), barred: `Hand in one program. This submission has ${names}.` };
}
