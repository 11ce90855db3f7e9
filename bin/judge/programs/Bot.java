import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a bot on each line of stdin, and prints a move a line. Takes the file's classes and the board's width. */
class GridjudgeBot {
  public static void main(String[] arguments) throws Throwable {
    List<String> positions = new String(System.in.readAllBytes()).lines().toList();
    int cols = Integer.parseInt(arguments[1]);
    PrintStream out = System.out;
    // What the bot prints is only ever shown for a position that is asked alone.
    System.setOut(positions.size() > 1 ? new PrintStream(OutputStream.nullOutputStream()) : System.err);
    GridjudgeEntry bot = GridjudgeEntry.find(
        arguments[0], List.of("move", "minimax"), List.of(String[].class, List.class),
        "It needs a method move(String[] board) or minimax(String[] board), with no other parameter.");
    boolean takesList = bot.method().getParameterTypes()[0] == List.class;
    for (String position : positions) {
      List<String> rows = new ArrayList<>();
      for (int at = 0; position.charAt(at) != ' '; at += cols) rows.add(position.substring(at, at + cols));
      Object move = bot.call(takesList ? rows : rows.toArray(new String[0]));
      out.println(move instanceof int[] pair ? Arrays.toString(pair) : String.valueOf(move).replace('\n', ' '));
      out.flush();
    }
  }
}
