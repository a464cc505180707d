package sixphase.node;

/**
 * The name of an event, with the type of what it carries: {@code Void} if nothing. Keep it in a
 * constant, since two events with the same name are still two events.
 */
@SuppressWarnings("UnusedTypeParameter") // It ties the listeners to the value that is emitted.
public final class Event<T> {
  private final String name;

  public Event(String name) {
    this.name = name;
  }

  @Override
  public String toString() {
    return name;
  }
}
