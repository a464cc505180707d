package sixphase.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sixphase.js.Globals;

/** Runs a script and returns what it logged. */
public final class Outputs {
  private Outputs() {}

  public static List<String> of(EventLoop loop, Runnable script) {
    List<String> lines = new ArrayList<>();
    loop.tracer().onLog(lines::add);
    loop.run(script);
    return lines;
  }

  public static List<String> onNode(Runnable script) {
    return of(new NodeLoop(new VirtualHost()), script);
  }

  public static List<String> inBrowser(Runnable script) {
    return of(new BrowserLoop(new VirtualHost()), script);
  }

  static Function<Choices, List<String>> program(Function<Host, EventLoop> loop, Runnable script) {
    return choices -> of(loop.apply(new VirtualHost(choices)), script);
  }

  public static Runnable say(String text) {
    return () -> Globals.log(text);
  }

  /** Logs {@code text@milliseconds}. */
  public static Runnable stamp(String text) {
    return () -> Globals.log(text + "@" + Globals.now());
  }

  public static Runnable inTurn(Runnable... steps) {
    return () -> List.of(steps).forEach(Runnable::run);
  }

  public static Runnable throwing(RuntimeException error) {
    return () -> {
      throw error;
    };
  }
}
