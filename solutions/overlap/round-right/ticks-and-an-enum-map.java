package course.overlap;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.overlap.*;
import sixphase.contracts.overlap.Shop.*;
import sixphase.js.*;

public class Overlap implements OverlapContract {
  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    Load load = new Load();
    load.ask(Part.ORDER, () -> shop.order(customerId),
        order -> load.ask(Part.TRACKING, () -> shop.tracking(order), tracking -> {}));
    load.ask(Part.PROFILE, () -> shop.profile(customerId),
        profile -> load.ask(Part.OFFER, () -> shop.offer(profile), offer -> {}));
    return load.page.promise();
  }

  private enum Part { PROFILE, OFFER, ORDER, TRACKING }

  private static final class Load {
    final Deferred<AccountPage> page = Promise.withResolvers();
    final Map<Part, Object> answers = new EnumMap<>(Part.class);

    <T> void ask(Part part, Supplier<Promise<T>> call, Consumer<T> next) {
      nextTick(() -> call.get().thenAccept(
          answer -> {
            next.accept(answer);
            store(part, answer);
          },
          error -> {
            switch (part) {
              case OFFER -> store(part, null);
              default -> nextTick(() -> page.reject(new PageError(part + "\nfailed: 100%", error)));
            }
          }));
    }

    void store(Part part, Object answer) {
      answers.put(part, answer);
      log("have " + answers.keySet());
      if (!answers.keySet().containsAll(EnumSet.allOf(Part.class))) return;
      nextTick(() -> page.resolve(new AccountPage(
          (Profile) answers.get(Part.PROFILE),
          Optional.ofNullable((Offer) answers.get(Part.OFFER)),
          (Order) answers.get(Part.ORDER),
          (Tracking) answers.get(Part.TRACKING))));
    }
  }
}
