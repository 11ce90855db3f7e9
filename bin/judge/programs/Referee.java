import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** Calls a solution to LeetCode 1275 on each line of stdin, and prints a verdict a line. */
class GridjudgeReferee {
  public static void main(String[] arguments) throws Throwable {
    List<String> games = new String(System.in.readAllBytes()).lines().toList();
    PrintStream out = System.out;
    StringBuilder verdicts = new StringBuilder();
    try {
      // What the solution prints is only ever shown for a game that is run alone.
      System.setOut(games.size() > 1 ? new PrintStream(OutputStream.nullOutputStream()) : System.err);
      GridjudgeEntry tictactoe = GridjudgeEntry.find(
          arguments[0], List.of("tictactoe"), List.of(int[][].class),
          "It needs a class Solution with a method tictactoe, as LeetCode's editor gives.");
      for (String game : games) {
        String verdict = (String) tictactoe.call(movesOf(game));
        boolean isBare = verdict != null && !verdict.isEmpty() && verdict.equals(verdict.strip());
        verdicts.append(isBare || verdict == null ? verdict : '"' + verdict + '"').append('\n');
      }
    } finally {
      out.print(verdicts);
      out.flush();
    }
  }

  private static int[][] movesOf(String game) {
    int step = "[0,0],".length();
    int[][] moves = new int[game.length() / step][];
    for (int turn = 0, at = 2; turn < moves.length; turn++, at += step) {
      moves[turn] = new int[] {game.charAt(at) - '0', game.charAt(at + 2) - '0'};
    }
    return moves;
  }
}
