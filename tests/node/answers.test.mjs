// Graphs from public collections, against answers that other solvers gave.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readGraph, solveGraph } from "../../dist/solver.js";

const data = new URL("../../../shared/data/", import.meta.url);
const skip = !existsSync(data) && "../shared is absent";

function assertTour({ vertices, edges, directed }, path, closed, label) {
  assert.deepEqual(path.toSorted(), vertices.toSorted(), label);
  const step = (from, to) => JSON.stringify([from, to]);
  const steps = new Set(edges.map(([from, to]) => step(vertices[from], vertices[to])));
  for (let i = closed ? 0 : 1; i < path.length; i++) {
    const [from, to] = [path.at(i - 1), path[i]];
    assert.ok(steps.has(step(from, to)) || (!directed && steps.has(step(to, from))), label);
  }
}

test("every graph of the table of answers gets its verdicts", { skip }, async () => {
  const rows = readFileSync(new URL("ANSWERS.tsv", data), "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 700);
  for (const row of rows) {
    const [label, vertices, edges, , directed, cycle, path] = row.split("\t");
    const [file, index] = label.split(" ")[0].split("#");
    const source = { src: new URL(file, data), index };
    if (file.includes("/edgelist/")) source.directed = directed === "yes";
    const graph = await readGraph(source);
    assert.deepEqual(
      [graph.vertices.length, graph.edges.length, graph.directed],
      [Number(vertices), Number(edges), directed === "yes"],
      label,
    );
    for (const closed of [true, false]) {
      const answer = await solveGraph({ ...source, closed }, { timeLimitMs: 120_000 });
      assert.equal(answer.verdict, (closed ? cycle : path) === "yes" ? "found" : "impossible", label);
      if (answer.verdict === "found") assertTour(graph, answer.path(), closed, label);
      else assert.ok(answer.reason.text.endsWith("."), label);
    }
  }
});
