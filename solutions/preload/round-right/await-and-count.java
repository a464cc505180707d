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
    return new LazyModule<M>() {
      Promise<M> current;
      int waiting;

      @Override
      public void preload() {
        if (current == null) {
          current = importer.get();
          // This handler is the first, so the failure is forgotten before any caller hears of it.
          current.catchAccept(error -> current = null);
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        Promise<M> mine = current;
        waiting++;
        showSpinner.accept(true);
        return async(
            () -> {
              try {
                return await(mine);
              } finally {
                showSpinner.accept(--waiting > 0);
              }
            });
      }
    };
  }
}
