package sixphase.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import sixphase.loop.Host;
import sixphase.loop.NodeLoop;
import sixphase.loop.VirtualHost;
import sixphase.real.RealHost;

/** Runs a script to its end on either host, and returns what it logged. */
public enum Runs {
  VIRTUAL,
  REAL;

  public List<String> output(Runnable script) {
    if (this == VIRTUAL) {
      return run(new VirtualHost(3_600_000), false, script);
    }
    try (RealHost host = new RealHost()) {
      return run(host, false, script);
    }
  }

  /** Lines as {@code text@milliseconds}, on the virtual host. */
  static List<String> timed(Runnable script) {
    return run(new VirtualHost(3_600_000), true, script);
  }

  static String phase() {
    return NodeLoop.current().tracer().phase().label();
  }

  public static String code(Throwable error) {
    return ((SystemError) error).code();
  }

  private static List<String> run(Host host, boolean timed, Runnable script) {
    List<String> lines = new ArrayList<>();
    NodeLoop loop = new NodeLoop(host);
    loop.tracer().onLog(line -> lines.add(timed ? line + "@" + host.now() : line));
    assertThat(loop.run(script)).as("the loop ends by itself, after %s", lines).isTrue();
    return lines;
  }
}
