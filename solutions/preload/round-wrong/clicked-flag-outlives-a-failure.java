// Breaks no-flash: the flag that an open() is waiting is not cleared by a failure. Input: open() at 0, the import fails at 5, preload() at 10; the spinner is on from 10 to 15 with nobody waiting.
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
      private boolean loading;
      private boolean clicked;

      @Override
      public void preload() {
        if (current != null) {
          return;
        }
        loading = true;
        current = importer.get();
        current.thenAccept(
            module -> {
              loading = false;
              paint();
            },
            error -> {
              loading = false;
              current = null;
              paint();
            });
        paint();
      }

      @Override
      public Promise<M> open() {
        clicked = true;
        preload();
        paint();
        return current;
      }

      private void paint() {
        showSpinner.accept(loading && clicked);
      }
    };
  }
}
