package sixphase.student.watch;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import sixphase.junit.Colours;

/** Where watch mode draws, and where its keys come from. */
public interface Screen extends Closeable {
  int NO_KEY = -1;

  /** The terminal, or else plain text on {@code out}. */
  static Screen open(PrintWriter out) throws IOException {
    return Colours.isTerminal() ? new TerminalScreen() : new PipeScreen(System.in, out);
  }

  /** Waits up to {@code millis} for a key. */
  int readKey(int millis) throws IOException;

  void show(Frame frame);
}
