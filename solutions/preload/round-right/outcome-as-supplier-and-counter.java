package course.preload;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import sixphase.contracts.preload.LazyModule;
import sixphase.contracts.preload.PreloadContract;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    // The kept promise never rejects. Its value gives the module or throws the error.
    AtomicReference<Promise<Supplier<M>>> kept = new AtomicReference<>();
    AtomicInteger waiting = new AtomicInteger();
    Function<M, Supplier<M>> succeeded = module -> () -> module;
    Function<RuntimeException, Supplier<M>> failed =
        error -> {
          kept.set(null);
          return () -> {
            throw error;
          };
        };
    return new LazyModule<>() {
      @Override
      public void preload() {
        if (kept.get() == null) kept.set(importer.get().then(succeeded, failed));
      }

      @Override
      public Promise<M> open() {
        preload();
        showSpinner.accept(waiting.incrementAndGet() > 0);
        return kept.get()
            .then(Supplier::get)
            .finallyRun(() -> showSpinner.accept(waiting.decrementAndGet() > 0));
      }
    };
  }
}
