"""Prints the least seconds that each job of table.py takes in Python."""

import os
import sys
import time
import timeit

import hedgerow


def keywords(words: str) -> dict[str, str]:
    return dict(word.split("=") for word in words.split())


def least_seconds(action: str, argument: str, recipe: str, style: str) -> float:
    options, look = keywords(recipe), keywords(style)
    job = {
        "make": lambda: hedgerow.generate(**options),
        "solve": lambda: hedgerow.generate(**options).solve(argument),
        "stats": lambda: hedgerow.generate(**options).stats(),
        "compare": lambda: hedgerow.compare(hedgerow.generate(**options)),
        "write": lambda: hedgerow.generate(**options).save(os.devnull, format=argument, **look),
        "read": lambda: hedgerow.load(argument),
    }[action]
    began, times = time.perf_counter(), []
    while len(times) < 2 or time.perf_counter() - began < 0.03:
        times.append(timeit.timeit(job, number=1))
    return min(times)


for first in range(1, len(sys.argv), 4):
    print(least_seconds(*sys.argv[first : first + 4]))
