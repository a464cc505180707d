package course.preload;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sixphase.contracts.preload.LazyModule;
import sixphase.contracts.preload.PreloadContract;
import sixphase.js.*;

public class Preload implements PreloadContract {
  private enum State {
    IDLE,
    LOADING,
    LOADED
  }

  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<>() {
      private final Deque<Deferred<M>> waiters = new ArrayDeque<>();
      private State state = State.IDLE;
      private M module;

      @Override
      public void preload() {
        if (state == State.IDLE) {
          state = State.LOADING;
          importer
              .get()
              .thenAccept(
                  value -> {
                    module = value;
                    finish(State.LOADED, waiter -> waiter.resolve(value));
                  },
                  error -> finish(State.IDLE, waiter -> waiter.reject(error)));
        }
        repaint();
      }

      @Override
      public Promise<M> open() {
        if (state == State.LOADED) {
          return Promise.resolve(module);
        }
        Deferred<M> waiter = Promise.withResolvers();
        waiters.push(waiter);
        preload();
        return waiter.promise();
      }

      private void finish(State next, Consumer<Deferred<M>> tell) {
        state = next;
        while (!waiters.isEmpty()) {
          tell.accept(waiters.pop());
        }
        repaint();
      }

      private void repaint() {
        queueMicrotask(() -> showSpinner.accept(!waiters.isEmpty()));
      }
    };
  }
}
