// Breaks one-import: a module that was preloaded but not opened for half an hour is imported again on the next hover. Input: preload at 0, the import succeeds at 5 ms, and preload again an hour later; a second import starts.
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
      private boolean opened;
      private long loadedAt;

      @Override
      public void preload() {
        // A guess that was never used may be out of date by now.
        if (loaded && !opened && now() - loadedAt > 30 * 60_000) {
          loaded = false;
          current = null;
        }
        load();
      }

      @Override
      public Promise<M> open() {
        load();
        opened = true;
        if (!loaded) showSpinner.accept(true);
        return current.then(module -> module);
      }

      private void load() {
        if (current != null) return;
        current = importer.get();
        current.thenAccept(
            module -> {
              loaded = true;
              loadedAt = now();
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
