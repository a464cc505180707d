// Breaks fail-fast: the fallback for the offer also catches a failed profile, which is seen only after tracking. Input: profile fails at 1 ms, order 3, tracking 10; the page rejects at 13 ms instead of 1.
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
  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    Promise<Profile> profile = shop.profile(customerId);
    Promise<Order> order = shop.order(customerId);
    Promise<Optional<Offer>> offer =
        profile.thenCompose(shop::offer).then(o -> Optional.of(o), e -> Optional.<Offer>empty());
    Promise<Tracking> tracking = order.thenCompose(shop::tracking);
    return async(() -> {
      try {
        await(Promise.all(List.of(offer, tracking)));
        return new AccountPage(await(profile), await(offer), await(order), await(tracking));
      } catch (RuntimeException e) {
        throw new PageError("The page could not be loaded", e);
      }
    });
  }
}
