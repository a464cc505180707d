// Breaks retry: a preload() in the same millisecond as the one before is dropped as a repeat, even if the import has failed between them. Input: preload() at 0 ms, the import fails in the next macrotask, and preload() comes in a later one, still at 0 ms; no second import starts.
package course.preload;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.preload.*;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<M>() {
      private Promise<M> current;
      private int waiting;
      private long lastHover = Long.MIN_VALUE;

      @Override
      public void preload() {
        // Pointer events come in bursts.
        if (now() != lastHover) {
          lastHover = now();
          load();
        }
      }

      @Override
      public Promise<M> open() {
        Promise<M> module = load();
        waiting++;
        showSpinner.accept(true);
        return module.finallyRun(() -> showSpinner.accept(--waiting > 0));
      }

      private Promise<M> load() {
        if (current == null) {
          current = importer.get();
          current.catchAccept(error -> forget());
        }
        return current;
      }

      private void forget() {
        current = null;
      }
    };
  }
}
