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
      private long waiting;

      @Override
      public void preload() {
        if (current == null) {
          Supplier<M> body = this::load;
          current = async(body);
          Promise.allSettled(List.of(current));
        }
      }

      private M load() {
        for (int i = 0; i < 9; i++) {
          await(Promise.resolve());
        }
        try {
          return await(importer.get());
        } catch (RuntimeException error) {
          current = null;
          throw error;
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        Promise<M> mine = current;
        Supplier<M> body =
            () -> {
              waiting++;
              showSpinner.accept(true);
              try {
                return await(mine);
              } finally {
                showSpinner.accept(false);
                showSpinner.accept(--waiting > 0);
              }
            };
        return async(body);
      }
    };
  }
}
