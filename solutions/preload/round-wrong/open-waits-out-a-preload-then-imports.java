// Breaks failure: open() waits for a silenced preload and imports for itself if that brought nothing. Input: preload() at 0, open() at 2, the import fails at 5; open() does not reject, and a second import starts unasked.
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
      private Promise<Void> warmUp;
      private int waiting;

      private Promise<M> load() {
        if (current == null) {
          current = importer.get();
          current.catchAccept(error -> current = null);
        }
        return current;
      }

      @Override
      public void preload() {
        if (current == null) {
          warmUp = load().catchAccept(ignored -> {});
        }
      }

      @Override
      public Promise<M> open() {
        return async(
            () -> {
              showSpinner.accept(++waiting > 0);
              try {
                if (warmUp != null) {
                  await(warmUp);
                }
                return await(load());
              } finally {
                showSpinner.accept(--waiting > 0);
              }
            });
      }
    };
  }
}
