// Breaks optional: the offer lives in a field that a failed offer does not reset. Input: one page loads in full, then a second whose offer rejects; the second page shows the first one's offer, not Optional.empty().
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
  private Optional<Offer> offer = Optional.empty();

  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    return async(() -> {
      Promise<Profile> profile = shop.profile(customerId);
      Promise<Order> order = shop.order(customerId);
      Promise<Void> offerDone = profile.thenCompose(p -> shop.offer(p).thenAccept(
          found -> offer = Optional.of(found),
          error -> log("no offer")));
      Promise<Tracking> tracking = order.thenCompose(shop::tracking);
      try {
        await(Promise.all(List.of(profile, order, offerDone, tracking)));
      } catch (RuntimeException error) {
        throw new PageError("The page could not be loaded", error);
      }
      return new AccountPage(await(profile), offer, await(order), await(tracking));
    });
  }
}
