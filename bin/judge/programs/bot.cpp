// Calls a bot on each line of stdin, and prints a move a line. Takes the board's width.

#include "caller.hpp"

// Without a `move` of the bot's own, `::move` is std::move, which gives the board back.
template <class Board>
auto gridjudge_ask(Board& board) {
  if constexpr (requires { requires !is_same_v<decltype(::move(board)), Board&&>; }) {
    return ::move(board);
  } else if constexpr (requires { minimax(board); }) {
    return minimax(board);
  } else {
    static_assert(sizeof(Board) == 0, "It needs a function move(vector<string> board) or minimax(vector<string> board).");
    return 0;
  }
}

template <class Move>
string gridjudge_written(const Move& move) {
  if constexpr (is_arithmetic_v<Move>) {
    return to_string(move);
  } else if constexpr (requires { move.begin(); }) {
    string text = "[";
    for (const auto& part : move) text += (text.size() > 1 ? ", " : "") + to_string(part);
    return text + "]";
  } else {
    const auto& [row, col] = move;
    return to_string(row) + " " + to_string(col);
  }
}

int main(int, char** arguments) {
  gridjudge.unbufferIfAlone();
  const size_t cols = atoi(arguments[1]);
  for (const string& position : gridjudge.questions) {
    vector<string> board;
    for (size_t at = 0; position[at] != ' '; at += cols) board.push_back(position.substr(at, cols));
    fprintf(gridjudge.answers, "%s\n", gridjudge_written(gridjudge_ask(board)).c_str());
    fflush(gridjudge.answers);
  }
}
