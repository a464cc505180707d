package sixphase.instructor;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import sixphase.junit.Colours;

/** A progress bar: redrawn in place on a terminal, and a line now and then in a log. */
final class Progress {
  private static final int WIDTH = 78;
  private static final int TERMINAL_MS = 200;
  private static final int LOG_MS = 10_000;

  private Progress() {}

  static ProgressBar bar(int submissions, PrintWriter err) {
    boolean terminal = Colours.isTerminal();
    DelegatingProgressBarConsumer consumer =
        new DelegatingProgressBarConsumer(
            line -> err.append(terminal ? "\r" + line : line + "\n").flush(), WIDTH) {
          private String last = "";

          @Override
          public synchronized void accept(String line) {
            if (!line.equals(last)) {
              super.accept(line);
            }
            last = line;
          }

          @Override
          public void close() {
            err.append(terminal ? "\n" : "").flush();
          }
        };
    return new ProgressBarBuilder()
        .setTaskName("Grading")
        .setInitialMax(submissions)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(terminal ? TERMINAL_MS : LOG_MS)
        .setConsumer(consumer)
        .build();
  }
}
