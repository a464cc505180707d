package sixphase.browser;

/** Two linked ports. Each message is a task that is never clamped: the quickest way to yield. */
public final class MessageChannel<T> {
  private final MessagePort<T> port1 = new MessagePort<>(this::port2);
  private final MessagePort<T> port2 = new MessagePort<>(this::port1);

  public MessageChannel() {}

  public MessagePort<T> port1() {
    return port1;
  }

  public MessagePort<T> port2() {
    return port2;
  }
}
