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
        async(
            () -> {
              Promise<Reply<R>> first =
                  new Promise<>(
                      (resolve, reject) ->
                          legacy.accept(
                              argument, (error, value) -> resolve.accept(new Reply<>(error, value))));
              Reply<R> reply = await(first);
              if (reply.error() != null) {
                throw reply.error();
              }
              return reply.value();
            });
  }

  private record Reply<R>(RuntimeException error, R value) {}
}
