// What GCC, Visual C++ or Turbo C take, and Clang refuses. Only Clang's own error sets a change off, and every line keeps
// its number.

/** `detail` is the name or the line that the error gives. */
type Adaptation = (source: string, detail: string) => string;

/** They pause, or set the screen up. */
const IDLE_CALLS = "_?getche?|clrscr|gotoxy|delay|textcolor|textbackground|SetConsole(?:Output)?CP|SetConsoleTitleA?";

/**
 * Clang's `<iostream>` declares more than GCC's, such as `std::count`, which a global `count` then clashes with. In a
 * namespace of its own, the program's name hides the library's.
 */
function inOwnNamespace(source: string): string {
  if (source.includes("tt_own {")) return source;
  const headers = [...source.matchAll(/^\s*#\s*include\s*(<.*?>)/gm)].map(
    ([, header]) => `#if __has_include(${header})\n#include ${header}\n#endif\n`,
  );
  return `${headers.join("")}namespace tt_own {\n${source}\n}\nTT_MAIN_OF(tt_own)\n`;
}

function withPrototype(source: string, name: string): string {
  const [prototype] = new RegExp(`\\bvoid\\s+${name}\\s*\\([^()]*\\)(?=\\s*\\{)`).exec(source) ?? [];
  return prototype && !source.startsWith(prototype) ? `${prototype};\n${source}` : source;
}

/** `int board[n][n] = {0}` on that line of the program. */
function withArraysZeroed(source: string, line: string): string {
  const lines = source.split("\n");
  const place = lines.indexOf("#line 1") + Number(line);
  const zeroed = lines[place]?.replace(
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g,
    "$1$2, tt_zero_$1 = (__builtin_memset($1, 0, sizeof $1), 0)",
  );
  return zeroed ? lines.toSpliced(place, 1, zeroed).join("\n") : source;
}

const ADAPTATIONS: [RegExp, Adaptation][] = [
  [
    new RegExp(`(?:undefined symbol: |undeclared identifier ')(${IDLE_CALLS})\\b`),
    (source, name) => `#define ${name}(...) '\\n'\n${source}`,
  ],
  [/reference to '\w+' is ambiguous|redefinition of '[jy][01n]' as different/, inOwnNamespace],
  [/conflicting types for '(\w+)'.*previous implicit declaration/s, withPrototype],
  [/^main:(\d+):\d+: error: variable-sized object may not be initialized/m, withArraysZeroed],
];

/** The source to try next; the same, if the errors are of no such kind. */
export function adapted(source: string, errors: string): string {
  for (const [sign, adapt] of ADAPTATIONS) {
    const match = sign.exec(errors);
    if (match) return adapt(source, match[1] ?? "");
  }
  return source;
}
