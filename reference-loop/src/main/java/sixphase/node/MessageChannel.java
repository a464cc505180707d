package sixphase.node;

/**
 * Two connected ports on one Node loop. Unlike a browser's, it is no sure way to yield: a port
 * delivers up to 1,000 messages in a row, even if each one is posted by the one before.
 */
public final class MessageChannel<T> {
  private final MessagePort<T, T> port1 =
      new MessagePort<>(value -> port2().receiveLater(value), () -> port2().otherEndClosed());
  private final MessagePort<T, T> port2 =
      new MessagePort<>(port1::receiveLater, port1::otherEndClosed);

  public MessageChannel() {}

  public MessagePort<T, T> port1() {
    return port1;
  }

  public MessagePort<T, T> port2() {
    return port2;
  }
}
