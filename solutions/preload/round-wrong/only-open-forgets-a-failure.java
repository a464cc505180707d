// Breaks retry: a failed import is forgotten only in the catch of open. Input: preload at 0 ms, its import fails at 5, open at 20; no new import starts, and the click rejects with the old error.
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
          attempt.catchAccept(error -> {});
        }
      }

      @Override
      public Promise<M> open() {
        preload();
        waiting++;
        showSpinner.accept(true);
        Promise<M> mine = attempt;
        return async(
            () -> {
              try {
                return await(mine);
              } catch (RuntimeException error) {
                if (attempt == mine) {
                  attempt = null;
                }
                throw error;
              } finally {
                showSpinner.accept(--waiting > 0);
              }
            });
      }
    };
  }
}
