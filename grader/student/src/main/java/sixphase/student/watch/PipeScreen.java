package sixphase.student.watch;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** For an IDE's console or a log: each new verdict is added below the last, and keys need Enter. */
final class PipeScreen implements Screen {
  private final InputStream in;
  private final PrintWriter out;
  private String lastBody = "";

  PipeScreen(InputStream in, PrintWriter out) {
    this.in = in;
    this.out = out;
  }

  @Override
  public int readKey(int millis) throws IOException {
    if (in.available() > 0) {
      return in.read();
    }
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    return NO_KEY;
  }

  @Override
  public void show(Frame frame) {
    if (!frame.body().equals(lastBody)) {
      lastBody = frame.body();
      out.print("\n" + frame.body() + "\n" + frame.progress() + "\n" + frame.keys() + "\n");
      out.flush();
    }
  }

  @Override
  public void close() {
    out.flush();
  }
}
