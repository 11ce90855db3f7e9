// Calls a solution to LeetCode 1275 on each line of stdin, and prints a verdict a line.

#include "caller.hpp"

int main() {
  gridjudge.unbufferIfAlone();
  for (const string& game : gridjudge.questions) {
    vector<vector<int>> moves;
    for (size_t at = 2; at < game.size(); at += sizeof "[0,0]") {
      moves.push_back({game[at] - '0', game[at + 2] - '0'});
    }
    const string verdict = Solution().tictactoe(moves);
    const bool isWord = !verdict.empty() && all_of(verdict.begin(), verdict.end(), ::isalpha);
    fprintf(gridjudge.answers, isWord ? "%s\n" : "\"%s\"\n", verdict.c_str());
  }
}
