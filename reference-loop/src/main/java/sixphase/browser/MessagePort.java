package sixphase.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixphase.loop.BrowserLoop;

/** One end of a {@link MessageChannel}. Messages are handed over as they are, not copied. */
public final class MessagePort<T> {
  private final BrowserLoop loop = BrowserLoop.current();
  private final long id = loop.openPort();
  private final Supplier<MessagePort<T>> otherEnd;
  private final List<Runnable> early = new ArrayList<>();
  private @Nullable Consumer<? super T> handler;
  private boolean closed;

  MessagePort(Supplier<MessagePort<T>> otherEnd) {
    this.otherEnd = otherEnd;
  }

  /** Sends a message, which may be null, to the other port. */
  public void postMessage(@Nullable T message) {
    if (!closed) {
      otherEnd.get().receive(message);
    }
  }

  /** {@code port.onmessage = handler}. Messages wait until the first handler is set. */
  public void onMessage(Consumer<? super T> handler) {
    this.handler = Objects.requireNonNull(handler, "the handler is null");
    early.forEach(delivery -> loop.queueMessage(id, delivery));
    early.clear();
  }

  /** From now on this port sends and receives nothing. What it has sent still arrives. */
  public void close() {
    closed = true;
  }

  private void receive(@Nullable T message) {
    Runnable delivery =
        () -> {
          if (!closed && handler != null) {
            handler.accept(message);
          }
        };
    if (handler == null) {
      early.add(delivery);
    } else if (!closed) {
      loop.queueMessage(id, delivery);
    }
  }
}
