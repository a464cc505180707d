// Breaks clean: the promise that finallyRun makes is dropped, and it rejects with the import. Input: open with a rejection handler, and an import that fails at 5 ms; an unhandled rejection is reported.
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
      private Promise<M> attempt;
      private int waiting;

      @Override
      public void preload() {
        if (attempt == null) {
          attempt = importer.get();
          attempt.catchAccept(error -> attempt = null);
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        waiting++;
        showSpinner.accept(true);
        attempt.finallyRun(() -> showSpinner.accept(--waiting > 0));
        return attempt;
      }
    };
  }
}
