package sixphase.engine.jvm;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import sixphase.kit.DeepStack;

/**
 * The parent's end of a JVM that does jobs: a process can be stopped whatever it is doing. The
 * other end is {@link ParentJvm}. Receive the replies to one job before sending the next.
 *
 * @param <J> a job
 * @param <R> a reply, of which a job may have several
 */
public final class ChildJvm<J, R> implements AutoCloseable {
  /** The line of a child that has no reply yet, but is getting on. */
  static final String PROGRESS = "{progress}";

  /** Code that waits for ever uses no processor time, so the wall clock has the last word. */
  private static final int WALL_CLOCK_FACTOR = 6;

  private static final int PROGRESS_FACTOR = 6;
  private static final long CHECK_EVERY_MS = 500;
  private static final String GONE = "";

  private final Process process;
  private final Class<R> replyType;
  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();

  /** Why a child gave no reply. */
  public enum Silence {
    ENDED,
    STUCK,
    /** It kept showing progress, but for too long. */
    SLOW
  }

  /** The child did not answer, and is of no more use. */
  public static final class Lost extends Exception {
    private final Silence silence;

    Lost(Silence silence) {
      super(silence == Silence.ENDED ? "it ended" : "it took too long");
      this.silence = silence;
    }

    public Silence silence() {
      return silence;
    }
  }

  private ChildJvm(Process process, Class<R> replyType) {
    this.process = process;
    this.replyType = replyType;
  }

  /** Starts a {@link JvmFlags#command}. The caller says where its standard error goes. */
  public static <J, R> ChildJvm<J, R> start(ProcessBuilder command, Class<R> replyType)
      throws IOException {
    ChildJvm<J, R> child = new ChildJvm<>(command.start(), replyType);
    DeepStack.execute(child::readReplies);
    return child;
  }

  /** Writes on another thread: a child that has stopped reading must not block its parent. */
  public void send(J job) throws IOException {
    byte[] line = Lines.encode(job);
    DeepStack.execute(
        () -> {
          try {
            process.getOutputStream().write(line);
            process.getOutputStream().flush();
          } catch (IOException e) {
            replies.add(GONE);
          }
        });
  }

  /**
   * Waits until the child has really had {@code limit} to work, however busy the machine is. One
   * that keeps showing progress gets that afresh each time, up to six times as much in all.
   */
  public R receive(Duration limit) throws Lost, IOException, InterruptedException {
    Duration before = null;
    String line = nextLine(limit);
    while (line.equals(PROGRESS)) {
      before = before == null ? processorTime() : before;
      if (processorTime().minus(before).compareTo(limit.multipliedBy(PROGRESS_FACTOR)) > 0) {
        throw new Lost(Silence.SLOW);
      }
      line = nextLine(limit);
    }
    if (line.equals(GONE)) {
      replies.add(GONE);
      throw new Lost(Silence.ENDED);
    }
    try {
      return Lines.decode(line, replyType);
    } catch (JsonProcessingException e) {
      // A child that is killed may leave half a line.
      if (GONE.equals(replies.poll(CHECK_EVERY_MS, TimeUnit.MILLISECONDS))) {
        throw new Lost(Silence.ENDED);
      }
      throw e;
    }
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** Ends the child and its own children. A thread that waits for a reply gets {@link Lost}. */
  @Override
  public void close() {
    family().toList().forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private String nextLine(Duration limit) throws Lost, InterruptedException {
    long start = System.nanoTime();
    String line = replies.poll(CHECK_EVERY_MS, TimeUnit.MILLISECONDS);
    Duration before = line == null ? processorTime() : Duration.ZERO;
    while (line == null) {
      if (processorTime().minus(before).compareTo(limit) > 0
          || System.nanoTime() - start > limit.toNanos() * WALL_CLOCK_FACTOR) {
        throw new Lost(Silence.STUCK);
      }
      line = replies.poll(CHECK_EVERY_MS, TimeUnit.MILLISECONDS);
    }
    return line;
  }

  private Duration processorTime() {
    return family()
        .flatMap(member -> member.info().totalCpuDuration().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }

  /** Under bubblewrap, the JVM is a grandchild. */
  private Stream<ProcessHandle> family() {
    return Stream.concat(process.descendants(), Stream.of(process.toHandle()));
  }

  private void readReplies() {
    try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
      // A JVM or its agent may print remarks of its own.
      lines.lines().filter(line -> line.startsWith("{")).forEach(replies::add);
    } catch (IOException | UncheckedIOException e) {
      // The same as the end of the stream.
    } finally {
      replies.add(GONE);
    }
  }
}
