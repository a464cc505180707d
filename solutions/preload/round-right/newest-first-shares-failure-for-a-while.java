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
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new Lazy<>(importer, showSpinner);
  }

  private static final class Lazy<M> implements LazyModule<M> {
    private final Supplier<Promise<M>> importer;
    private final Consumer<Boolean> showSpinner;
    private Deque<Deferred<M>> waiters = new ArrayDeque<>();
    private Promise<M> current;
    private boolean settled;

    Lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
      this.importer = importer;
      this.showSpinner = showSpinner;
    }

    @Override
    public void preload() {
      if (current == null) {
        settled = false;
        current = importer.get();
        current.thenAccept(this::loaded, this::failed);
      }
    }

    @Override
    public Promise<M> open() {
      preload();
      if (settled) {
        return current.then(module -> module);
      }
      Deferred<M> waiter = Promise.withResolvers();
      waiters.add(waiter);
      showSpinner.accept(true);
      return waiter.promise();
    }

    private void loaded(M module) {
      answer(waiter -> waiter.resolve(module));
    }

    private void failed(RuntimeException error) {
      answer(waiter -> waiter.reject(error));
      forgetAfter(40);
    }

    /** Calls from rejection handlers share the failure. It is gone before the next macrotask. */
    private void forgetAfter(int microtasks) {
      if (microtasks == 0) {
        current = null;
      } else {
        queueMicrotask(() -> forgetAfter(microtasks - 1));
      }
    }

    private void answer(Consumer<Deferred<M>> how) {
      settled = true;
      while (!waiters.isEmpty()) {
        how.accept(waiters.removeLast());
      }
      showSpinner.accept(false);
    }
  }
}
