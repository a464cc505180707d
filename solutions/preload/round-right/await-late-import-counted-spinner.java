package course.preload;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sixphase.contracts.preload.LazyModule;
import sixphase.contracts.preload.PreloadContract;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    showSpinner.accept(false);
    return new LazyModule<>() {
      private final AtomicInteger waiting = new AtomicInteger();
      private Promise<M> current;

      @Override
      public void preload() {
        // This flash is over before the macrotask is.
        showSpinner.accept(true);
        load();
        queueMicrotask(() -> showSpinner.accept(waiting.get() > 0));
      }

      @Override
      public Promise<M> open() {
        return async(
            () -> {
              waiting.incrementAndGet();
              showSpinner.accept(true);
              try {
                return await(load());
              } finally {
                showSpinner.accept(waiting.decrementAndGet() > 0);
              }
            });
      }

      private Promise<M> load() {
        if (current == null) {
          current =
              async(
                  () -> {
                    for (int hop = 0; hop < 12; hop++) {
                      await(Promise.resolve());
                    }
                    try {
                      return await(importer.get());
                    } catch (RuntimeException error) {
                      current = null;
                      throw error;
                    }
                  });
          current.catchAccept(error -> log("the import failed"));
        }
        return current;
      }
    };
  }
}
