// Breaks retry: a failure is shared for its whole millisecond, not just its macrotask. Input: the import fails at 5 ms, and the rejection handler calls open() from setTimeout(..., 0); no new import starts, and that open() rejects with the old error.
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
    private boolean hasFailed;
    private long failedAt;

    Lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
      this.importer = importer;
      this.showSpinner = showSpinner;
    }

    @Override
    public void preload() {
      // A call in the macrotask of the failure shares it.
      if (current == null || (hasFailed && now() > failedAt)) {
        hasFailed = false;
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
      hasFailed = true;
      failedAt = now();
    }

    private void answer(Consumer<Deferred<M>> how) {
      settled = true;
      while (!waiters.isEmpty()) {
        how.accept(waiters.removeFirst());
      }
      showSpinner.accept(false);
    }
  }
}
