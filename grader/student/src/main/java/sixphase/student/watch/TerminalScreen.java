package sixphase.student.watch;

import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import sixphase.junit.Colours;
import sixphase.student.workbook.Prose;

/** A real terminal: each frame replaces the last, and keys act at once. */
final class TerminalScreen implements Screen {
  private final Colours colours = Colours.forConsole();
  private final Terminal terminal;
  private Frame last = new Frame("", "", "", "");

  TerminalScreen() throws IOException {
    terminal = TerminalBuilder.builder().dumb(true).ffm(false).graphemeCluster(false).build();
    terminal.enterRawMode();
    // Ctrl-C arrives as a key, so that leaving always puts the terminal back as it was.
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(raw);
  }

  @Override
  public int readKey(int millis) throws IOException {
    int key = terminal.reader().read(millis);
    return key == NonBlockingReader.EOF ? 'q' : Math.max(NO_KEY, key);
  }

  @Override
  public void show(Frame frame) {
    // Redrawing only the bar leaves a student who has scrolled up, or selected text, in peace.
    if (!frame.body().equals(last.body()) || !moveUpToTheBar()) {
      terminal.puts(Capability.clear_screen);
      boolean repeatGist = !frame.gist().isEmpty() && rowsOf(frame.body()) + 4 > terminal.getRows();
      write(frame.body() + "\n" + (repeatGist ? frame.gist() + "\n" : ""));
    }
    write(frame.progress() + "\n" + frame.keys() + "\n");
    last = frame;
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  private boolean moveUpToTheBar() {
    return terminal.puts(Capability.parm_up_cursor, rowsOf(last.progress()) + rowsOf(last.keys()))
        && terminal.puts(Capability.clr_eos);
  }

  private int rowsOf(String text) {
    return (int) wrapped(text).lines().count();
  }

  private String wrapped(String text) {
    return Prose.wrap(text, terminal.getColumns() > 0 ? terminal.getColumns() : Integer.MAX_VALUE);
  }

  private void write(String text) {
    terminal.writer().print(colours.paint(wrapped(text)).replace("\n", "\r\n"));
    terminal.flush();
  }
}
