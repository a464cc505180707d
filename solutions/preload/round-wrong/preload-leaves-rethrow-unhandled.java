// Breaks clean: the kept promise rethrows the error, and preload() adds no handler to it. Input: only preload(), and the import fails at 5 ms; there is an unhandled rejection.
package course.preload;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import java.util.function.Supplier;
import sixphase.contracts.preload.LazyModule;
import sixphase.contracts.preload.PreloadContract;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<>() {
      private Promise<M> loading;
      private int waiting;

      private Promise<M> load() {
        if (loading == null) {
          loading =
              importer
                  .get()
                  .catchError(
                      error -> {
                        loading = null;
                        throw error;
                      });
        }
        return loading;
      }

      @Override
      public void preload() {
        load();
      }

      @Override
      public Promise<M> open() {
        waiting++;
        showSpinner.accept(true);
        return load().finallyRun(() -> showSpinner.accept(--waiting > 0));
      }
    };
  }
}
