"""Solves the JSON program on standard input with HiGHS; prints value and time."""

import json
import sys
import time

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import csr_array


def main() -> None:
    program = json.load(sys.stdin)
    size, rows = program["size"], program["rows"]
    entries = np.zeros((len(rows), size))
    for at, row in enumerate(rows):
        for variable, coefficient in row["terms"]:
            entries[at, variable] = coefficient
    bounds = np.array([row["bound"] for row in rows])
    equal = np.array([row["sense"] == "=" for row in rows])
    model = {
        "c": [-1] + [0] * (size - 1),
        "A_ub": csr_array(entries[~equal]),
        "b_ub": bounds[~equal],
        "A_eq": csr_array(entries[equal]),
        "b_eq": bounds[equal],
        "bounds": [(None if at < program["free"] else 0, None) for at in range(size)],
    }
    runs = []
    for method in ("highs-ds", "highs-ipm"):
        start = time.perf_counter()
        value = -linprog(method=method, **model).fun
        runs.append((1000 * (time.perf_counter() - start), value))
    json.dump(dict(zip(("ms", "answer"), min(runs), strict=True)), sys.stdout)


if __name__ == "__main__":
    main()
