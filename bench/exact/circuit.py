"""Reads {"edges", "seconds"} as JSON, and prints a Hamiltonian cycle found by CP-SAT's circuit constraint, or []."""

import json
import sys

from ortools.sat.python import cp_model

task = json.load(sys.stdin)
model = cp_model.CpModel()
arcs = [(a - 1, b - 1, model.NewBoolVar("")) for edge in task["edges"] for a, b in (edge, edge[::-1])]
model.AddCircuit(arcs)
solver = cp_model.CpSolver()
solver.parameters.max_time_in_seconds = task["seconds"]
solver.parameters.num_search_workers = 1
cycle = []
if solver.Solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE):
    following = {a + 1: b + 1 for a, b, used in arcs if solver.Value(used)}
    cycle = [1]
    while following[cycle[-1]] != 1:
        cycle.append(following[cycle[-1]])
json.dump(cycle, sys.stdout)
