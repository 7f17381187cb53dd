"""Reads a puzzle a line, as {"size", "edges", "clues", "seconds"}, and prints the seconds that CP-SAT takes to solve it and
to show that there is no second solution. Building the model is not counted. Out of time counts as the limit."""

import json
import sys

from ortools.sat.python import cp_model

for line in sys.stdin:
    task = json.loads(line)
    size = task["size"]
    model = cp_model.CpModel()
    place = [model.NewIntVar(1, size, "") for _ in range(size)]
    arcs = [(a, b, model.NewBoolVar("")) for edge in task["edges"] for a, b in (edge, edge[::-1])]
    for a, b, used in arcs:
        model.Add(place[b] == place[a] + 1).OnlyEnforceIf(used)
    for vertex, number in task["clues"]:
        model.Add(place[vertex] == number)
    # A made puzzle gives both ends, so one more arc closes the path.
    at = {number: vertex for vertex, number in task["clues"]}
    model.AddCircuit(arcs + [(size, at[1], True), (at[size], size, True)])

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.max_time_in_seconds = task["seconds"]
    status = solver.Solve(model)
    seconds = solver.WallTime()
    if status != cp_model.UNKNOWN:
        assert status == cp_model.OPTIMAL, "CP-SAT finds no solution"
        model.AddBoolOr([used.Not() for _, _, used in arcs if solver.Value(used)])
        solver.parameters.max_time_in_seconds = max(task["seconds"] - seconds, 0)
        assert solver.Solve(model) in (cp_model.INFEASIBLE, cp_model.UNKNOWN), "CP-SAT finds a second solution"
        seconds += solver.WallTime()
    print(seconds)
