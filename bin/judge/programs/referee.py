"""Calls a solution to LeetCode 1275 on each line of stdin, and prints a verdict a line."""

import json
import os
import sys

from caller import run

# What LeetCode imports unasked, in its order: `builtins` takes `pow` back from `math`.
MODULES = """string re datetime collections heapq bisect copy math random statistics
itertools functools operator io sys json builtins typing""".split()


def load(path):
    scope = {"__name__": "solution"}
    for module in MODULES:
        exec(f"from {module} import *", scope)
    exec(f"import {', '.join(MODULES)}", scope)
    with open(path, encoding="utf-8") as source:
        exec(compile(source.read(), path, "exec"), scope)
    if hasattr(scope.get("Solution"), "tictactoe"):
        return lambda moves: scope["Solution"]().tictactoe(moves)
    if "tictactoe" in scope:
        return scope["tictactoe"]
    sys.exit("It needs a class Solution with a method tictactoe, as LeetCode's editor gives.")


def main():
    games = sys.stdin.read().split()
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as verdicts:
        # What the solution prints is only ever shown for a game that is run alone.
        os.dup2(2, 1)
        if len(games) <= 1:
            sys.stdout = sys.stderr
        tictactoe = load(sys.argv[1])
        for game in games:
            verdict = tictactoe(json.loads(game))
            is_word = isinstance(verdict, str) and verdict.isalpha()
            verdicts.write((verdict if is_word else repr(verdict)) + "\n")


run(main)
