package course.preload;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.preload.*;
import sixphase.js.*;

public class Preload implements PreloadContract {
  private sealed interface State<M> permits Unloaded, Loading, Loaded {}

  private record Unloaded<M>() implements State<M> {}

  private record Loading<M>(List<Deferred<M>> waiters) implements State<M> {}

  private record Loaded<M>(Promise<M> module) implements State<M> {}

  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<M>() {
      private State<M> state = new Unloaded<>();

      @Override
      public void preload() {
        if (state instanceof Unloaded<M>) {
          List<Deferred<M>> waiters = new Stack<>();
          state = new Loading<>(waiters);
          importer
              .get()
              .thenAccept(
                  module -> end(30, new Loaded<>(Promise.resolve(module)), w -> w.resolve(module)),
                  error -> end(30, new Unloaded<>(), w -> w.reject(error)));
        }
      }

      /** Calls that come within these microtasks share the outcome. The newest hears first. */
      private void end(int hops, State<M> next, Consumer<Deferred<M>> settle) {
        if (hops > 0) {
          queueMicrotask(() -> end(hops - 1, next, settle));
          return;
        }
        List<Deferred<M>> waiters = ((Loading<M>) state).waiters();
        state = next;
        showSpinner.accept(false);
        Collections.reverse(waiters);
        waiters.forEach(settle);
      }

      @Override
      public Promise<M> open() {
        preload();
        if (state instanceof Loaded<M> loaded) {
          return loaded.module();
        }
        Deferred<M> waiter = Promise.withResolvers();
        ((Loading<M>) state).waiters().add(waiter);
        showSpinner.accept(true);
        return waiter.promise();
      }
    };
  }
}
