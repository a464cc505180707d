// Breaks retry: a preload in the same millisecond as the last one is dropped, even if the import has failed in between. Input: preload at 5 ms, its import fails in the next macrotask, and preload comes again in a third macrotask, still at 5 ms; no new import starts.
package course.preload;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.preload.LazyModule;
import sixphase.contracts.preload.PreloadContract;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<>() {
      private Promise<M> current;
      private boolean loaded;
      private long lastHover = -1;

      @Override
      public void preload() {
        // Pointer events come in bursts.
        if (now() == lastHover) return;
        lastHover = now();
        load();
      }

      @Override
      public Promise<M> open() {
        load();
        if (!loaded) showSpinner.accept(true);
        return current.then(module -> module);
      }

      private void load() {
        if (current != null) return;
        current = importer.get();
        current.thenAccept(
            module -> {
              loaded = true;
              showSpinner.accept(false);
            },
            error -> {
              current = null;
              showSpinner.accept(false);
            });
      }
    };
  }
}
