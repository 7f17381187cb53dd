// The stored exercises, and programs that answer them.
import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/exercises-1/${name}.json`, "utf8");

export const TOWER = `def hanoi(n, a, b, c):
    if n == 0:
        return []
    return hanoi(n - 1, a, c, b) + [(a, b)] + hanoi(n - 1, c, b, a)
`;

export const TOWER_JS =
  "const hanoi = (n, a, b, c) => (n ? [...hanoi(n - 1, a, c, b), [a, b], ...hanoi(n - 1, c, b, a)] : []);";

/** Right for one disc only. */
export const SWAPPED_JS = `function hanoi(n, a, b, c) {
  if (n === 0) return [];
  const aside = hanoi(n - 1, a, c, b);
  const back = hanoi(n - 1, b, c, a);
  return [...aside, [a, b], ...back];
}`;

/** For tower-printed. It runs in the sandbox and in Node alike. */
export const PRINTER_JS = `const [n, a = "A", b = "C", c = "B"] = require("fs").readFileSync(0, "utf8").trim().split(" ");
function move(n, a, b, c) {
  if (n === 0) return;
  move(n - 1, a, c, b);
  console.log(a + " -> " + b);
  move(n - 1, c, b, a);
}
move(Number(n), a, b, c);`;

export const BOARD_JS = `function tour(width, height, row, column, path = []) {
  if (row < 0 || column < 0 || row >= height || column >= width) return null;
  if (path.some(([r, c]) => r === row && c === column)) return null;
  const longer = [...path, [row, column]];
  if (longer.length === width * height) return longer;
  const leaps = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
  const far = ([r, c]) => (2 * (row + r) + 1 - height) ** 2 + (2 * (column + c) + 1 - width) ** 2;
  for (const [r, c] of leaps.sort((one, other) => far(other) - far(one))) {
    const found = tour(width, height, row + r, column + c, longer);
    if (found) return found;
  }
  return null;
}`;

export const GRAPH_JS = `function path(neighbours, start) {
  const extend = (walk) => {
    if (walk.length === neighbours.length) return walk;
    for (const next of neighbours[walk.at(-1)]) {
      const found = walk.includes(next) ? null : extend([...walk, next]);
      if (found) return found;
    }
    return null;
  };
  return extend([start]);
}`;
