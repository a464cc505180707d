// Breaks retry: for a second after an import that took over 30 s to fail, a preload starts nothing. Input: preload at 0, the import fails at 60000 ms, and preload comes at 60010; no new import starts.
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
      private long quietUntil;

      @Override
      public void preload() {
        if (now() >= quietUntil) load();
      }

      @Override
      public Promise<M> open() {
        load();
        if (!loaded) showSpinner.accept(true);
        return current.then(module -> module);
      }

      private void load() {
        if (current != null) return;
        long began = now();
        current = importer.get();
        current.thenAccept(
            module -> {
              loaded = true;
              showSpinner.accept(false);
            },
            error -> {
              // The network timed out, so a guess right now would be wasted.
              if (now() - began > 30_000) quietUntil = now() + 1000;
              current = null;
              showSpinner.accept(false);
            });
      }
    };
  }
}
