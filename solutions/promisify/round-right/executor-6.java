package course.promisify;

import static sixphase.js.Globals.*;

import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument ->
        new Promise<R>((resolve, reject) ->
            legacy.accept(argument, (error, value) -> {
              if (error != null) reject.accept(error);
              else resolve.accept(value);
            }));
  }
}
