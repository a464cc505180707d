package course.overlap;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.Optional;
import sixphase.contracts.overlap.AccountPage;
import sixphase.contracts.overlap.OverlapContract;
import sixphase.contracts.overlap.PageError;
import sixphase.contracts.overlap.Shop;
import sixphase.contracts.overlap.Shop.Offer;
import sixphase.contracts.overlap.Shop.Order;
import sixphase.contracts.overlap.Shop.Profile;
import sixphase.contracts.overlap.Shop.Tracking;
import sixphase.js.*;

public class Overlap implements OverlapContract {
  private record Pair<A, B>(A first, B second) {}

  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    return async(() -> {
      Deferred<AccountPage> alarm = Promise.withResolvers();
      Promise<Pair<Profile, Optional<Offer>>> customer = async(() -> {
        Profile profile = required(shop.profile(customerId), alarm);
        Optional<Offer> offer = Optional.empty();
        try {
          offer = Optional.of(await(shop.offer(profile)));
        } catch (RuntimeException e) {
          log("no offer today");
        }
        return new Pair<>(profile, offer);
      });
      Promise<Pair<Order, Tracking>> parcel = async(() -> {
        Order order = required(shop.order(customerId), alarm);
        return new Pair<>(order, required(shop.tracking(order), alarm));
      });
      // The alarm reports the failures of both halves.
      customer.catchAccept(e -> {});
      parcel.catchAccept(e -> {});
      Promise<AccountPage> page = customer.thenCompose(c -> parcel.then(
          p -> new AccountPage(c.first(), c.second(), p.first(), p.second())));
      return await(Promise.<AccountPage>race(List.of(alarm.promise(), page)));
    });
  }

  private static <T> T required(Promise<T> call, Deferred<?> alarm) {
    try {
      return await(call);
    } catch (RuntimeException cause) {
      PageError error = new PageError("The page could not be loaded", cause);
      alarm.reject(error);
      throw error;
    }
  }
}
