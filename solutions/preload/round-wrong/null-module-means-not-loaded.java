// Breaks one-import: a null module is taken for one that has not loaded. Input: open(), whose import fulfils with null at 5 ms, and open() again at 10 ms; a second import starts.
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
      private M module;
      private int waiting;

      private Promise<M> load() {
        if (module != null) {
          return Promise.resolve(module);
        }
        if (loading == null) {
          loading = importer.get();
          loading.thenAccept(
              loaded -> {
                module = loaded;
                loading = null;
              },
              error -> loading = null);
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
