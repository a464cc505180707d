// Breaks every-caller: one field holds the waiting open, so a second click replaces the first. Input: open at 0 and at 2 ms, with an import of 5 ms; only the second gets the module, and the first stays pending.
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
      private boolean started;
      private boolean loaded;
      private M module;
      private Deferred<M> click;

      @Override
      public void preload() {
        if (started) {
          return;
        }
        started = true;
        importer
            .get()
            .thenAccept(
                value -> {
                  loaded = true;
                  module = value;
                  answer(waiter -> waiter.resolve(value));
                },
                error -> {
                  started = false;
                  answer(waiter -> waiter.reject(error));
                });
      }

      @Override
      public Promise<M> open() {
        if (loaded) {
          return Promise.resolve(module);
        }
        preload();
        showSpinner.accept(true);
        click = Promise.withResolvers();
        return click.promise();
      }

      private void answer(Consumer<Deferred<M>> tell) {
        showSpinner.accept(false);
        if (click != null) {
          tell.accept(click);
          click = null;
        }
      }
    };
  }
}
