package course.overlap;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.overlap.*;
import sixphase.contracts.overlap.Shop.*;
import sixphase.js.*;

public class Overlap implements OverlapContract {
  private enum Part { PROFILE, OFFER, ORDER, TRACKING }

  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    Deferred<AccountPage> page = Promise.withResolvers();
    Map<Part, Object> board = new EnumMap<>(Part.class);
    AtomicReference<RuntimeException> failure = new AtomicReference<>();
    // Of failures in one macrotask, the last one seen before the tick decides.
    Consumer<RuntimeException> fail = error -> {
      failure.set(error);
      nextTick(() -> page.reject(new PageError(null, failure.get())));
    };
    BiConsumer<Part, Object> fill = (part, answer) -> {
      board.put(part, answer);
      if (board.keySet().equals(EnumSet.allOf(Part.class))) {
        nextTick(() -> page.resolve(new AccountPage(
            (Profile) board.get(Part.PROFILE),
            ((Optional<?>) board.get(Part.OFFER)).map(Offer.class::cast),
            (Order) board.get(Part.ORDER),
            (Tracking) board.get(Part.TRACKING))));
      }
    };
    Consumer<Runnable> unlessFailed = step -> nextTick(() -> {
      if (failure.get() == null) {
        step.run();
      }
    });
    nextTick(() -> {
      shop.order(customerId).thenAccept(order -> {
        fill.accept(Part.ORDER, order);
        unlessFailed.accept(
            () -> shop.tracking(order).thenAccept(where -> fill.accept(Part.TRACKING, where), fail));
      }, fail);
      shop.profile(customerId).thenAccept(profile -> {
        fill.accept(Part.PROFILE, profile);
        unlessFailed.accept(() -> shop.offer(profile).thenAccept(
            offer -> fill.accept(Part.OFFER, Optional.of(offer)),
            error -> fill.accept(Part.OFFER, Optional.empty())));
      }, fail);
    });
    return page.promise();
  }
}
