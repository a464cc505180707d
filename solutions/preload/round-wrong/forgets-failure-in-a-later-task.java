// Breaks retry: a failed import is forgotten only by a 0 ms timer, so a task that was already queued still gets it. Input: an import fails at 5 ms, and open() is called from the next macrotask, also at 5 ms; no import starts, and it rejects with the old error.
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

      @Override
      public void preload() {
        load();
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
        // Calls in the failing macrotask share the failure.
        setTimeout(() -> current = null, 0);
      }
    };
  }
}
