// Breaks fail-fast: the order chain is not watched until the profile chain has ended. Input: profile 10 ms, offer 10, order fails at 2 ms; its rejection is unhandled at 2 ms and the page rejects only at 20 ms.
package course.overlap;

import static sixphase.js.Globals.*;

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
        return new AccountPage(await(profile), await(offer), await(order), await(tracking));
      } catch (RuntimeException e) {
        throw new PageError("The page could not be loaded", e);
      }
    });
  }
}
