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
  private sealed interface State<M> permits Absent, Loading, Loaded {}

  private record Absent<M>() implements State<M> {}

  private record Loading<M>(List<Deferred<M>> waiters) implements State<M> {}

  private record Loaded<M>(M module) implements State<M> {}

  private static final class Lazy<M> implements LazyModule<M> {
    private final Supplier<Promise<M>> importer;
    private final Consumer<Boolean> showSpinner;
    private State<M> state = new Absent<>();

    Lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
      this.importer = importer;
      this.showSpinner = showSpinner;
    }

    @Override
    public void preload() {
      if (!(state instanceof Absent<M>)) {
        return;
      }
      List<Deferred<M>> waiters = new ArrayList<>();
      moveTo(new Loading<>(waiters));
      importer
          .get()
          .thenAccept(
              module -> {
                moveTo(new Loaded<>(module));
                waiters.forEach(waiter -> waiter.resolve(module));
              },
              error -> {
                System.out.println("import failed with " + waiters.size() + " waiting");
                moveTo(new Absent<>());
                waiters.forEach(waiter -> waiter.reject(error));
              });
    }

    @Override
    public Promise<M> open() {
      preload();
      Deferred<M> mine = Promise.withResolvers();
      if (state instanceof Loaded<M> loaded) {
        mine.resolve(loaded.module());
      } else if (state instanceof Loading<M> loading) {
        loading.waiters().add(mine);
        redraw();
      }
      return mine.promise();
    }

    private void moveTo(State<M> next) {
      state = next;
      redraw();
    }

    private void redraw() {
      showSpinner.accept(state instanceof Loading<M> loading && !loading.waiters().isEmpty());
    }
  }

  @Override
  public <M> LazyModule<M> lazy(Supplier<Promise<M>> importer, Consumer<Boolean> showSpinner) {
    return new Lazy<>(importer, showSpinner);
  }
}
