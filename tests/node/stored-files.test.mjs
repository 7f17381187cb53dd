// Files that version 1 exported must be read, whole, by every later version.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkHanoi, checkTour, readGraph } from "../../dist/solver.js";

const { towers, tours, graphs } = JSON.parse(readFileSync("tests/fixtures/v1/files.json", "utf8"));

test("the moves of three discs, in each notation", async () => {
  assert.equal(towers.length, 6);
  for (const moves of towers) assert.equal((await checkHanoi({ moves, discs: 3, to: "b" })).optimal, true, moves);
});

test("a closed 6×5 tour, in each notation", async () => {
  assert.equal(tours.length, 5);
  for (const moves of tours) assert.equal((await checkTour({ moves, board: "6x5" })).closed, true, moves);
});

test("a directed graph with awkward names, in each format", async () => {
  assert.equal(graphs.length, 3);
  for (const graph of graphs) {
    const { vertices, edges, directed } = await readGraph({ graph });
    assert.equal(directed, true, graph);
    assert.deepEqual(edges.map(([from, to]) => `${vertices[from]} → ${vertices[to]}`).sort(), [
      "<a & b> → 東京",
      "New York → <a & b>",
      "東京 → New York",
    ]);
  }
});
