// Breaks retry: the counts of started and failed imports are Integers compared with ==, which works only up to 127. Input: 128 imports fail one after another; the next open() starts no import and waits for ever.
package course.preload;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sixphase.contracts.preload.LazyModule;
import sixphase.contracts.preload.PreloadContract;
import sixphase.js.*;

public class Preload implements PreloadContract {
  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new LazyModule<M>() {
      final List<Deferred<M>> waiting = new ArrayList<>();
      Integer started = 0;
      Integer failures = 0;
      boolean loaded;
      M module;

      @Override
      public void preload() {
        // An import is needed only if all so far have failed.
        if (started == failures) {
          started++;
          importer.get().thenAccept(this::succeeded, this::failed);
        }
      }

      @Override
      public Promise<M> open() {
        if (loaded) {
          return Promise.resolve(module);
        }
        Deferred<M> caller = Promise.withResolvers();
        waiting.add(caller);
        showSpinner.accept(true);
        preload();
        return caller.promise();
      }

      void succeeded(M value) {
        module = value;
        loaded = true;
        finish(caller -> caller.resolve(value));
      }

      void failed(RuntimeException error) {
        failures++;
        finish(caller -> caller.reject(error));
      }

      void finish(Consumer<Deferred<M>> settle) {
        waiting.forEach(settle);
        waiting.clear();
        showSpinner.accept(false);
      }
    };
  }
}
