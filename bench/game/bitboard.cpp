// A plain bitboard alpha-beta with move ordering and a transposition table, to measure the engine beside.
// Usage: bitboard ROWS COLS K [CELL...]. Prints its milliseconds, then the outcome of each move: 1, 0 or -1.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Bits = uint32_t;
struct Entry { Bits own, other; int8_t floor, ceiling; };

static std::vector<Bits> lines;
static std::vector<Entry> table(1 << 24, Entry{~0u, ~0u, -1, 1});
static int cells, k;

static int negamax(Bits own, Bits other, int floor, int ceiling) {
  int scores[32] = {};
  Bits threats = 0, live = 0;
  for (Bits line : lines) {
    if ((line & own) && (line & other)) continue;
    Bits empty = line & ~(own | other);
    int marks = k - __builtin_popcount(empty);
    if (marks == k - 1 && !(line & other)) return 1;
    if (marks == k - 1) threats |= empty;
    live |= empty;
    for (; empty; empty &= empty - 1) scores[__builtin_ctz(empty)] += 1 << marks;
  }
  if (threats & (threats - 1)) return -1;
  if (!live) return 0;

  Entry &slot = table[((uint64_t(own) << 32 | other) * 0x9e3779b97f4a7c15) >> 40];
  Entry known = slot.own == own && slot.other == other ? slot : Entry{own, other, -1, 1};
  if (known.floor >= ceiling || known.floor == known.ceiling) return known.floor;
  if (known.ceiling <= floor) return known.ceiling;

  int moves[32], count = 0, best = -1;
  for (Bits left = threats ? threats : live; left; left &= left - 1) moves[count++] = __builtin_ctz(left);
  std::sort(moves, moves + count, [&](int a, int b) { return scores[a] > scores[b]; });
  for (int index = 0; index < count && best < ceiling; index++)
    best = std::max(best, -negamax(other, own | 1u << moves[index], -ceiling, -std::max(floor, best)));
  if (best > floor) known.floor = best;
  if (best < ceiling) known.ceiling = best;
  slot = known;
  return best;
}

int main(int argc, char **argv) {
  int rows = atoi(argv[1]), cols = atoi(argv[2]);
  k = atoi(argv[3]);
  cells = rows * cols;
  const int directions[4][2] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
  for (int start = 0; start < cells; start++)
    for (auto [down, right] : directions) {
      int lastRow = start / cols + down * (k - 1), lastCol = start % cols + right * (k - 1);
      if (lastRow >= rows || lastCol < 0 || lastCol >= cols) continue;
      Bits line = 0;
      for (int step = 0; step < k; step++) line |= 1u << (start + step * (down * cols + right));
      lines.push_back(line);
    }
  Bits own = 0, other = 0;
  for (int arg = 4; arg < argc; arg++) {
    own |= 1u << atoi(argv[arg]);
    std::swap(own, other);
  }

  auto begin = std::chrono::steady_clock::now();
  std::vector<int> outcomes;
  for (int cell = 0; cell < cells; cell++)
    if (!((own | other) >> cell & 1)) outcomes.push_back(-negamax(other, own | 1u << cell, -1, 1));
  printf("%f", std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - begin).count());
  for (int outcome : outcomes) printf(" %d", outcome);
}
