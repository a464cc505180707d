// Breaks spinner: the failed import's finally turns the spinner off after a retry has turned it on. Input: open(), the 5 ms import fails, and the rejection handler calls open() again; that call waits from 5 to 10 with the spinner off.
package course.preload;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.preload.*;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<>() {
      private Promise<M> current;
      private boolean loaded;

      @Override
      public void preload() {
        if (current == null) {
          current = importer.get();
          current
              .thenAccept(module -> loaded = true, error -> current = null)
              .finallyRun(() -> showSpinner.accept(false));
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        if (!loaded) {
          showSpinner.accept(true);
        }
        return current;
      }
    };
  }
}
