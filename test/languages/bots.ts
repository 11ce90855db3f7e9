// Perfect bots as they are written. Each prints, and has a game of its own that must not run.

/** In the layout of the usual AI course: a board is copied for every move, and there is no `move`. */
export const PYTHON_BOT = `import copy, functools
X, O, EMPTY = "X", "O", None

def player(board):
    return X if sum(row.count(EMPTY) for row in board) % 2 else O

def actions(board):
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}

def result(board, action):
    after = copy.deepcopy(board)
    after[action[0]][action[1]] = player(board)
    return after

def utility(board):
    lines = board + list(zip(*board)) + [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    return sum({(X, X, X): 1, (O, O, O): -1}.get(line, 0) for line in set(map(tuple, lines)))

@functools.cache
def value(rows):
    board = list(map(list, rows))
    if utility(board) or not actions(board): return utility(board)
    values = [value(tuple(map(tuple, result(board, action)))) for action in actions(board)]
    return max(values) if player(board) == X else min(values)

def minimax(board):
    print("thinking")
    sign = 1 if player(board) == X else -1
    return max(sorted(actions(board)), key=lambda action: sign * value(tuple(map(tuple, result(board, action)))))

if __name__ == "__main__":
    input("Your move: ")
`;

export const CPP_BOT = `#include <iostream>
#include <string>
#include <vector>
using namespace std;
const int LINES[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
int value(string& cells, int* choice) {
  for (auto& [a, b, c] : LINES) if (cells[a] != '.' && cells[a] == cells[b] && cells[b] == cells[c]) return -1;
  int blanks = 0, best = -2;
  for (char cell : cells) blanks += cell == '.';
  for (int cell = 0; cell < 9; cell++) {
    if (cells[cell] != '.') continue;
    cells[cell] = blanks % 2 ? 'X' : 'O';
    int reply, score = -value(cells, &reply);
    cells[cell] = '.';
    if (score > best) best = score, *choice = cell;
  }
  return blanks ? best : 0;
}
pair<int, int> move(const vector<string>& board) {
  cout << "thinking\\n";
  string cells = board[0] + board[1] + board[2];
  int choice = 0;
  value(cells, &choice);
  return {choice / 3, choice % 3};
}
int main() { cout << "Your move: "; }
`;

export const JAVA_BOT = `package games.tictactoe;
public class Player {
  static final int[][] LINES = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
  private int choice;
  int value(char[] cells) {
    for (int[] l : LINES) if (cells[l[0]] != '.' && cells[l[0]] == cells[l[1]] && cells[l[1]] == cells[l[2]]) return -1;
    int blanks = 0, best = -2, bestCell = 0;
    for (char cell : cells) if (cell == '.') blanks++;
    for (int cell = 0; cell < 9; cell++) {
      if (cells[cell] != '.') continue;
      cells[cell] = blanks % 2 == 1 ? 'X' : 'O';
      int score = -value(cells);
      cells[cell] = '.';
      if (score > best) { best = score; bestCell = cell; }
    }
    choice = bestCell;
    return blanks > 0 ? best : 0;
  }
  int[] move(String[] board) {
    System.out.println("thinking");
    value(String.join("", board).toCharArray());
    return new int[] {choice / 3, choice % 3};
  }
  public static void main(String[] arguments) { System.out.print("Your move: "); }
}
`;
