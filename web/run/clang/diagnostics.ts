// What the compiler's or the linker's refusal comes to.
import { bareRecording, type Job, type Recording } from "../protocol.js";

const WINDOWS = /^(graphics\.h|winbgim\.h|SDL|GL\/|SFML\/|n?curses\.h)/i;
/** What a full system has and this one lacks, by the words of the error. */
const LACKS: [RegExp, string][] = [
  [/cannot use '(try|throw)'/, "try, throw"],
  [/thread|mutex/i, "thread"],
  [/setjmp|signal/i, "setjmp, signal"],
  [/variable-sized object may not be initialized/, "int a[n] = {…}"],
  [/'(HANDLE|COORD|DWORD|LARGE_INTEGER|STD_OUTPUT_HANDLE|GetStdHandle|GetTickCount)'/, "windows.h"],
];

export function faultOf(errors: string, { language, code }: Job): Recording {
  const [, message = ""] = /error: (.*)/.exec(errors) ?? [];
  // With no message, the compiler has run out of memory or of stack.
  if (!message) return bareRecording("memory");
  const line = Number(/^(?:In file included from )?main:(\d+):/m.exec(errors)?.[1] ?? 1);
  const [, header] = /^'(.*)' file not found/.exec(message) ?? [];
  if (header) return bareRecording(WINDOWS.test(header) ? "window" : "module", line, header);
  const lack = LACKS.find(([sign]) => sign.test(message));
  if (lack) return bareRecording("unsupported", line, lack[1]);
  // GCC's C has nested functions. A brace that is never closed gives the same error.
  const isNested =
    /^function definition is not allowed/.test(message) && code.split("{").length === code.split("}").length;
  if (isNested && language === "c") return bareRecording("unsupported", line, "int f() { int g() {…} }");
  // A name with two underscores is some other compiler's own.
  const [symbol] = /(?<=undefined symbol: ).*|(?<=undeclared identifier ')__\w+/.exec(message) ?? [];
  if (symbol) return bareRecording("unsupported", line, symbol);
  // Our own call of the learner's function does not fit it.
  if (/^call:\d+:/m.test(errors)) return bareRecording("unsupported", 0, message);
  return bareRecording("syntax", line, message);
}
