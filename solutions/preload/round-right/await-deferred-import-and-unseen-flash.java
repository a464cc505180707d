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
          attempt =
              async(
                  () -> {
                    await(Promise.resolve());
                    return await(importer.get());
                  });
          attempt.catchAccept(error -> attempt = null);
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        Promise<M> mine = attempt;
        return async(
            () -> {
              waiting++;
              showSpinner.accept(true);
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
