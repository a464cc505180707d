package course.overlap;

import static sixphase.js.Globals.*;

import java.util.*;
import sixphase.contracts.overlap.*;
import sixphase.contracts.overlap.Shop.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class Overlap implements OverlapContract {
  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    record Pair<A, B>(A first, B second) {}
    return async(() -> {
      Timer warning = setTimeout(() -> log("the page is slow"), 50).unref();
      try {
        Promise<Pair<Order, Tracking>> parcel = async(() -> {
          Order order = await(shop.order(customerId));
          return new Pair<>(order, await(shop.tracking(order)));
        });
        Promise<Pair<Profile, Optional<Offer>>> person = async(() -> {
          await(Promise.resolve());
          Profile profile = await(shop.profile(customerId));
          Settled<Offer> ended = await(Promise.allSettled(List.of(shop.offer(profile)))).get(0);
          Optional<Offer> offer =
              ended instanceof Settled.Fulfilled<Offer> ok ? Optional.of(ok.value()) : Optional.empty();
          return new Pair<>(profile, offer);
        });
        await(Promise.all(List.of(parcel, person)));
        var left = await(person);
        var right = await(parcel);
        return new AccountPage(left.first(), left.second(), right.first(), right.second());
      } catch (RuntimeException error) {
        PageError wrapped = new PageError("", error);
        wrapped.addSuppressed(new IllegalStateException("gave up at " + now() + " ms"));
        throw wrapped;
      } finally {
        clearTimeout(warning);
      }
    });
  }
}
