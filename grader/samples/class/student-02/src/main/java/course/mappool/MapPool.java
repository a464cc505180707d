package course.mappool;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.Promise;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit <= 0) {
      return Promise.reject(new IllegalArgumentException("bad limit " + limit));
    }
    return new Promise<>(
        (resolve, reject) -> new Run<>(items, limit, mapper, resolve, reject).pump());
  }

  private static class Run<T, R> {
    final List<T> items;
    final int limit;
    final Function<T, Promise<R>> mapper;
    final Consumer<List<R>> resolve;
    final Consumer<RuntimeException> reject;
    final List<R> out = new ArrayList<>();
    int active;
    boolean dead;

    Run(
        List<T> items,
        int limit,
        Function<T, Promise<R>> mapper,
        Consumer<List<R>> resolve,
        Consumer<RuntimeException> reject) {
      this.items = items;
      this.limit = limit;
      this.mapper = mapper;
      this.resolve = resolve;
      this.reject = reject;
    }

    void pump() {
      while (!dead && active < limit && out.size() < items.size()) {
        int slot = out.size();
        out.add(null);
        active++;
        Promise.<R>attempt(() -> mapper.apply(items.get(slot)))
            .thenAccept(
                r -> {
                  out.set(slot, r);
                  active--;
                  pump();
                },
                e -> {
                  dead = true;
                  reject.accept(e);
                });
      }
      if (active == 0) {
        resolve.accept(out);
      }
    }
  }
}
