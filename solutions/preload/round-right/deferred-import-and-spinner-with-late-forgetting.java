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
      private Deferred<M> shared;
      private Deferred<M> watched;
      private boolean loaded;

      @Override
      public void preload() {
        if (shared != null) {
          return;
        }
        Deferred<M> attempt = Promise.withResolvers();
        shared = attempt;
        queueMicrotask(() -> attempt.resolveWith(importer.get()));
        // Callers that come before these handlers share the attempt, even a failed one.
        attempt
            .promise()
            .then(module -> module)
            .then(module -> module)
            .thenAccept(module -> loaded = true, error -> shared = null)
            .thenRun(this::paint);
      }

      @Override
      public Promise<M> open() {
        preload();
        watched = shared;
        queueMicrotask(this::paint);
        return shared.promise();
      }

      private void paint() {
        showSpinner.accept(!loaded && shared != null && watched == shared);
      }
    };
  }
}
