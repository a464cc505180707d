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
        preload();
        Promise<M> attempt = current;
        return async(
            () -> {
              showSpinner.accept(++waiting > 0);
              try {
                return await(attempt);
              } finally {
                showSpinner.accept(--waiting > 0);
              }
            });
      }
    };
  }
}
