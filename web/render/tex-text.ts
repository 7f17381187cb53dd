// Text as LaTeX that needs no package, and in which nothing is a command.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ";

const inMaths = (signs: string, names: string): [string, string][] =>
  [...signs].map((sign, index) => [sign, `$\\${names.split(" ")[index]}$`]);

const SPELLINGS = new Map([
  ...[..."#$%&_{}"].map((sign): [string, string] => [sign, `\\${sign}`]),
  ...[...SUPERSCRIPTS].map((sign, digit): [string, string] => [sign, `$^${digit < 10 ? digit : "n"}$`]),
  ...inMaths("≤≥≈≠→←↔↑↓∞✓", "leq geq approx neq rightarrow leftarrow leftrightarrow uparrow downarrow infty surd"),
  ...inMaths("×÷±·•", "times div pm cdot bullet"),
  ...inMaths(
    "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega",
  ),
  ...Object.entries({
    "\\": "\\textbackslash{}",
    "^": "\\textasciicircum{}",
    "~": "\\textasciitilde{}",
    "<": "\\textless{}",
    ">": "\\textgreater{}",
    "|": "\\textbar{}",
    '"': "\\texttt{\\char34}",
    "`": "{}`",
    "−": "$-$",
    "\u202f": "\\,",
  }),
]);

export const texText = (text: string): string =>
  [...text.normalize()]
    .map((letter) => SPELLINGS.get(letter) ?? letter)
    .join("")
    .replace(/-(?=-)/g, "-{}")
    .replace(/(?<=^| ) | $/g, "\\ ");

/** What LaTeX sets by itself in its first fonts, which have no ogonek, thorn, eth or guillemet. */
const IN_TEX = /[ -~\u00a0¡£§°¿–—‘’“”…șț]|(?![ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ])[À-ſ]/;

export const isPlainTex = (text: string): boolean =>
  [...text.normalize()].every((letter) => SPELLINGS.has(letter) || IN_TEX.test(letter));
