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
      boolean loading;
      boolean loaded;
      M module;

      @Override
      public void preload() {
        if (!loading && !loaded) {
          loading = true;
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
        finish(caller -> caller.reject(error));
      }

      void finish(Consumer<Deferred<M>> settle) {
        loading = false;
        waiting.forEach(settle);
        waiting.clear();
        showSpinner.accept(false);
      }
    };
  }
}
