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
      private boolean loaded;

      @Override
      public void preload() {
        load(); // Nobody waits yet.
      }

      @Override
      public Promise<M> open() {
        load();
        if (!loaded) showSpinner.accept(true);
        return current.then(module -> module);
      }

      private void load() {
        if (current != null) return;
        current = importer.get();
        current.thenAccept(
            module -> {
              loaded = true;
              showSpinner.accept(false);
            },
            error -> {
              current = null;
              showSpinner.accept(false);
            });
      }
    };
  }
}
