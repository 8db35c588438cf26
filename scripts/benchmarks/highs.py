"""Solves the JSON matrix game on standard input with HiGHS; prints value and time."""

import json
import sys
import time

import numpy as np
from scipy.optimize import linprog


def main() -> None:
    payoffs = np.array(json.load(sys.stdin), dtype=float)
    rows, columns = payoffs.shape
    start = time.perf_counter()
    # The variables are the row player's probabilities, then the value.
    result = linprog(
        c=[0] * rows + [-1],
        A_ub=np.hstack([-payoffs.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
        method="highs",
    )
    elapsed = time.perf_counter() - start
    json.dump({"value": -result.fun, "ms": 1000 * elapsed}, sys.stdout)


if __name__ == "__main__":
    main()
