"""Calls a bot on each line of stdin, and prints a move a line. Takes the file and the board's width."""

import inspect
import os
import sys
import types

from caller import run


def takes_a_board_alone(function):
    try:
        inspect.signature(function).bind(None)
        return True
    except TypeError:
        return False


def load(path):
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), path, "exec")
    module = sys.modules["gridjudge_bot"] = types.ModuleType("gridjudge_bot")
    # A bot may import its neighbours, and open files that lie beside it.
    module.__file__ = os.environ["GRIDJUDGE_ORIGINAL"]
    home = os.path.dirname(module.__file__)
    sys.path = [*sys.path[1:], home]
    os.chdir(home)
    try:
        exec(code, vars(module))
    except EOFError:
        sys.exit('It asks for input as it is loaded. Put its game under: if __name__ == "__main__":')
    for name in ("move", "minimax"):
        if takes_a_board_alone(getattr(module, name, None)):
            return getattr(module, name)
    sys.exit("It needs a function move(board) or minimax(board), with no other parameter.")


def written(move):
    """Spells NumPy's integers and arrays as plain ones."""
    move = move.tolist() if hasattr(move, "tolist") else move
    if isinstance(move, (tuple, list)):
        return f"({', '.join(map(written, move))})"
    return repr(move).replace("\n", " ")


def main():
    path, cols = os.path.abspath(sys.argv[1]), int(sys.argv[2])
    positions = sys.stdin.read().splitlines()
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as moves:
        os.dup2(2, 1)
        # What the bot prints is only ever shown for a position that is asked alone, and must survive a crash.
        if len(positions) <= 1:
            sys.stdout = sys.stderr
        move = load(path)
        for position in positions:
            cells = [None if cell == "." else cell for cell in position.split()[0]]
            board = [cells[start : start + cols] for start in range(0, len(cells), cols)]
            print(written(move(board)), file=moves, flush=True)


run(main)
