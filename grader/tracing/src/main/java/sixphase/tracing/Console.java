package sixphase.tracing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import sixphase.js.Globals;
import sixphase.kit.Text;

/** Stands in for {@code System.out} during a run, so that {@code println} is one more log. */
final class Console extends OutputStream {
  private static final int LONGEST_LINE_BYTES = 1 << 20;

  private final PrintStream real = System.out;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  Console() {
    System.setOut(new PrintStream(this, false, UTF_8));
  }

  @Override
  public synchronized void write(int oneByte) {
    if (oneByte != '\n' && oneByte != '\r') {
      line.write(oneByte);
    }
    if (oneByte == '\n' || line.size() == LONGEST_LINE_BYTES) {
      print(takeLine());
    }
  }

  private static void print(String text) {
    try {
      Globals.log(text);
    } catch (IllegalStateException noLoopOnThisThread) {
      System.err.println(Text.printable(text));
    }
  }

  /** What has been printed since the last line break. */
  synchronized String takeLine() {
    String text = line.toString(UTF_8);
    line.reset();
    return text;
  }

  void restore() {
    System.setOut(real);
  }
}
