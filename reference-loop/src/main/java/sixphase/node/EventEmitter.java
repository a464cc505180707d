package sixphase.node;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Calls listeners when something happens. There is nothing asynchronous in it: {@code emit} calls
 * the listeners of that moment, in order, before it returns, and a later listener misses the event.
 */
public class EventEmitter {
  /** The one special event: {@code emit} throws its error if nobody listens. */
  public static final Event<RuntimeException> ERROR = new Event<>("error");

  private final Map<Event<?>, List<Registration<?>>> byEvent = new HashMap<>();

  public EventEmitter() {}

  /** Adds a listener. Adding it twice has it called twice. */
  public final <T> void on(Event<T> event, Consumer<? super T> listener) {
    add(event, new Registration<>(listener, listener, false));
  }

  /** Adds a listener that has no use for the event's value. */
  public final void on(Event<?> event, Runnable listener) {
    add(event, new Registration<>(listener, ignored -> listener.run(), false));
  }

  /** Adds a listener for the next such event only. */
  public final <T> void once(Event<T> event, Consumer<? super T> listener) {
    add(event, new Registration<>(listener, listener, true));
  }

  /** Adds a listener for the next such event only, without its value. */
  public final void once(Event<?> event, Runnable listener) {
    add(event, new Registration<>(listener, ignored -> listener.run(), true));
  }

  /** Pass the very object that was added: writing {@code this::stop} twice makes two objects. */
  public final <T> void off(Event<T> event, Consumer<? super T> listener) {
    removeNewest(event, listener);
  }

  /** Pass the very object that was added: writing {@code this::stop} twice makes two objects. */
  public final void off(Event<?> event, Runnable listener) {
    removeNewest(event, listener);
  }

  public final int listenerCount(Event<?> event) {
    return registrations(event).size();
  }

  /** Emits an event that carries nothing. Returns whether it had a listener. */
  public final boolean emit(Event<Void> event) {
    return emit(event, null);
  }

  /** Calls the listeners, and returns whether there were any. What one throws skips the rest. */
  @SuppressWarnings("unchecked") // on and once accept only listeners that fit their event.
  public final <T> boolean emit(Event<T> event, @Nullable T value) {
    List<Registration<?>> listeners = List.copyOf(registrations(event));
    if (listeners.isEmpty() && event.equals(ERROR) && value instanceof RuntimeException error) {
      throw error;
    }
    for (Registration<?> registration : listeners) {
      if (registration.once) {
        if (registration.used) {
          continue;
        }
        registration.used = true;
        registrations(event).remove(registration);
      }
      ((Registration<T>) registration).call.accept(value);
    }
    return !listeners.isEmpty();
  }

  /** Lets a socket start its flow of data once somebody listens. */
  void listenerAdded(Event<?> event) {}

  private void add(Event<?> event, Registration<?> registration) {
    registrations(event).add(registration);
    listenerAdded(event);
  }

  private void removeNewest(Event<?> event, Object listener) {
    List<Registration<?>> listeners = registrations(event);
    for (int i = listeners.size() - 1; i >= 0; i--) {
      if (listeners.get(i).listener.equals(listener)) {
        listeners.remove(i);
        return;
      }
    }
  }

  private List<Registration<?>> registrations(Event<?> event) {
    return byEvent.computeIfAbsent(
        Objects.requireNonNull(event, "the event is null"), unused -> new ArrayList<>());
  }

  private static final class Registration<T> {
    /** The Runnable or Consumer that the caller passed. */
    final Object listener;

    final Consumer<T> call;
    final boolean once;
    boolean used;

    Registration(Object listener, Consumer<T> call, boolean once) {
      this.listener = Objects.requireNonNull(listener, "the listener is null");
      this.call = call;
      this.once = once;
    }
  }
}
