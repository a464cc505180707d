// Breaks retry: a rejected import is remembered for good. Input: open(), whose import fails at 5 ms, and open() again at 10 ms; no second import starts, and it rejects with the old error.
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
          loading = importer.get();
          loading.catchAccept(error -> {});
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
