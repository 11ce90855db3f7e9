// Right solutions as they are submitted. The referees import nothing, print, and change their argument.

export const PYTHON = {
  referee: `class Solution:
    def tictactoe(self, moves: List[List[int]]) -> str:
        if len(moves) < 7: print("moves:", moves)
        counts, total = defaultdict(int), len(moves)
        for turn in range(total):
            r, c = moves.pop(0)
            lines = [("row", r), ("col", c)]
            if r == c: lines.append("diagonal")
            if r + c == 2: lines.append("anti")
            for line in lines:
                counts[turn % 2, line] += 1
                if counts[turn % 2, line] == 3: return "AB"[turn % 2]
        return "Draw" if total == 9 else "Pending"
`,
  sheet: `def read():
    h, w = map(int, input().split())
    return {(r, c) for r in range(h) for c, cell in enumerate(input()) if cell == "#"}
a, b, x = read(), read(), read()
def fits(s):
    (top, left) = min(s)
    moved = [{(r - top + i, c - left + j) for r, c in s} for i, j in x]
    return [cells for cells in moved if cells <= x]
print("Yes" if any(p | q == x for p in fits(a) for q in fits(b)) else "No")
`,
};

export const CPP = {
  referee: `static const int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
class Solution {
  int counts[2][8] = {};
public:
  string tictactoe(vector<vector<int>>& moves) {
    cout << "moves: " << moves.size() << "\\n";
    const int total = moves.size();
    for (int turn = 0; turn < total; turn++) {
      const int r = moves[0][0], c = moves[0][1];
      moves.erase(moves.begin());
      int* own = counts[turn % 2];
      own[r]++, own[3 + c]++;
      if (r == c) own[6]++;
      if (r + c == 2) own[7]++;
      if (count(own, own + 8, 3)) return turn % 2 ? "B" : "A";
    }
    return total == 9 ? "Draw" : "Pending";
  }
};
`,
  sheet: `#include <cstdio>
#include <vector>
std::vector<int> read() {
  int h, w; char row[16]; std::vector<int> black;
  scanf("%d %d", &h, &w);
  for (int r = 0; r < h && scanf("%s", row); r++) for (int c = 0; c < w; c++) if (row[c] == '#') black.push_back(32 * r + c);
  return black;
}
int main() {
  auto a = read(), b = read(), x = read();
  std::vector<bool> target(1024);
  for (int cell : x) target[cell] = true;
  for (int p : x) for (int q : x) {
    std::vector<bool> made(1024);
    for (int cell : a) made[cell - a[0] + p] = true;
    for (int cell : b) made[cell - b[0] + q] = true;
    if (made == target) return puts("Yes"), 0;
  }
  puts("No");
}
`,
};

export const JAVA = {
  referee: `class Solution {
  public String tictactoe(int[][] moves) {
    System.out.println("moves: " + moves.length);
    List<int[]> counts = List.of(new int[8], new int[8]);
    for (int turn = 0; turn < moves.length; turn++) {
      var move = new Pair<>(moves[turn][0], moves[turn][1]);
      int r = move.getKey(), c = move.getValue();
      moves[turn] = null;
      int[] own = counts.get(turn % 2);
      own[r]++; own[3 + c]++;
      if (r == c) own[6]++;
      if (r + c == 2) own[7]++;
      if (IntStream.of(own).anyMatch(count -> count == 3)) return turn % 2 == 0 ? "A" : "B";
    }
    return moves.length == 9 ? "Draw" : "Pending";
  }
}
`,
  sheet: `import java.util.*;
public class Main {
  static Scanner in = new Scanner(System.in);
  static BitSet read() {
    int h = in.nextInt(), w = in.nextInt();
    BitSet black = new BitSet();
    for (int r = 0; r < h; r++) {
      String row = in.next();
      for (int c = 0; c < w; c++) black.set(32 * r + c, row.charAt(c) == '#');
    }
    return black;
  }
  public static void main(String[] arguments) {
    int[] a = read().stream().toArray(), b = read().stream().toArray();
    BitSet x = read();
    boolean found = false;
    for (int p : x.stream().toArray()) for (int q : x.stream().toArray()) {
      BitSet made = new BitSet();
      for (int cell : a) made.set(cell - a[0] + p);
      for (int cell : b) made.set(cell - b[0] + q);
      found |= made.equals(x);
    }
    System.out.println(found ? "Yes" : "No");
  }
}
`,
};

export const C = {
  referee: `char* tictactoe(int** moves, int movesSize, int* movesColSize) {
  if (movesSize < 7) printf("moves: %d\\n", movesSize);
  int counts[2][8] = {0};
  for (int turn = 0; turn < movesSize; turn++) {
    int r = moves[turn][0], c = moves[turn][movesColSize[turn] - 1], *own = counts[turn % 2];
    own[r]++, own[3 + c]++;
    if (r == c) own[6]++;
    if (r + c == 2) own[7]++;
    for (int line = 0; line < 8; line++) if (own[line] == 3) return turn % 2 ? "B" : "A";
  }
  return movesSize == 9 ? "Draw" : "Pending";
}
`,
  sheet: `#include <stdio.h>
#include <string.h>
int black[3][100], count[3];
char target[1024], made[1024];
int main(void) {
  for (int s = 0, h, w; s < 3 && scanf("%d %d", &h, &w); s++) for (int r = 0; r < h; r++) {
    char row[16];
    scanf("%s", row);
    for (int c = 0; c < w; c++) if (row[c] == '#') black[s][count[s]++] = 32 * r + c;
  }
  for (int i = 0; i < count[2]; i++) target[black[2][i]] = 1;
  for (int p = 0; p < count[2]; p++) for (int q = 0; q < count[2]; q++) {
    memset(made, 0, sizeof made);
    for (int s = 0; s < 2; s++) for (int i = 0; i < count[s]; i++) made[black[s][i] - black[s][0] + black[2][s ? q : p]] = 1;
    if (!memcmp(made, target, sizeof made)) return puts("Yes"), 0;
  }
  puts("No");
}
`,
};

export const RUST = {
  referee: `impl Solution {
  pub fn tictactoe(moves: Vec<Vec<i32>>) -> String {
    if moves.len() < 6 { println!("moves: {}", moves.len()); }
    let mut counts = [[0; 8]; 2];
    for (turn, cell) in moves.iter().enumerate() {
      let (r, c, own) = (cell[0] as usize, cell[1] as usize, &mut counts[turn % 2]);
      own[r] += 1;
      own[3 + c] += 1;
      if r == c { own[6] += 1; }
      if r + c == 2 { own[7] += 1; }
      if own.contains(&3) { return ["A", "B"][turn % 2].to_string(); }
    }
    (if moves.len() == 9 { "Draw" } else { "Pending" }).to_string()
  }
}`,
  sheet: `use std::{collections::BTreeSet, io::Read};
fn main() {
  let mut text = String::new();
  std::io::stdin().read_to_string(&mut text).unwrap();
  let mut words = text.split_whitespace();
  let [a, b, x] = [0; 3].map(|_| {
    let height = words.next().unwrap().parse().unwrap();
    let rows = words.by_ref().skip(1).take(height).enumerate();
    rows.flat_map(|(r, row)| row.match_indices('#').map(move |(c, _)| 32 * r + c)).collect::<Vec<_>>()
  });
  let found = x.iter().any(|p| x.iter().any(|q| {
    let made: BTreeSet<_> = a.iter().map(|cell| cell - a[0] + p).chain(b.iter().map(|cell| cell - b[0] + q)).collect();
    made.into_iter().eq(x.iter().copied())
  }));
  println!("{}", if found { "Yes" } else { "No" });
}
`,
};
