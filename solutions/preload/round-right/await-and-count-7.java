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
      private int waiting;

      @Override
      public void preload() {
        if (current == null) {
          current = importer.get();
          current.catchAccept(error -> current = null);
        }
      }

      @Override
      public Promise<M> open() {
        return async(() -> {
          preload();
          waiting++;
          showSpinner.accept(true);
          try {
            return await(current);
          } finally {
            showSpinner.accept(--waiting > 0);
          }
        });
      }
    };
  }
}
