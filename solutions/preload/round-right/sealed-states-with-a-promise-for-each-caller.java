package course.preload;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.preload.*;
import sixphase.js.*;

public class Preload implements PreloadContract {
  private sealed interface State<M> {}

  private record Cold<M>() implements State<M> {}

  private record Loading<M>(Deque<Deferred<M>> callers) implements State<M> {}

  private record Ready<M>(Optional<M> module) implements State<M> {}

  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<>() {
      private State<M> state = new Cold<>();

      {
        showSpinner.accept(false);
      }

      @Override
      public void preload() {
        if (state instanceof Cold<M>) {
          Loading<M> loading = new Loading<>(new ArrayDeque<>());
          state = loading;
          importer
              .get()
              .thenAccept(
                  module ->
                      end(loading, new Ready<>(Optional.ofNullable(module)), d -> d.resolve(module)),
                  error -> end(loading, new Cold<>(), d -> d.reject(error)));
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        Deferred<M> caller = Promise.withResolvers();
        if (state instanceof Ready<M> ready) {
          caller.resolve(ready.module().orElse(null));
        } else if (state instanceof Loading<M> loading) {
          loading.callers().push(caller);
          showSpinner.accept(true);
        }
        return caller.promise();
      }

      private void end(Loading<M> loading, State<M> next, Consumer<Deferred<M>> answer) {
        log("import ended, callers: " + loading.callers().size());
        state = next;
        loading.callers().forEach(answer);
        showSpinner.accept(false);
      }
    };
  }
}
