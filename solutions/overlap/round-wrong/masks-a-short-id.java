// Breaks cause: the message shows the last four characters of the id, and building it throws for a shorter id. Input: loadPage("42", shop) where profile rejects; the promise rejects with a StringIndexOutOfBoundsException, not a PageError.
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
    Promise<Optional<Offer>> offer = profile.thenCompose(found -> offerFor(found, shop));
    Promise<Tracking> tracking = order.thenCompose(shop::tracking);
    return async(() -> {
      try {
        await(Promise.all(List.of(profile, order, offer, tracking)));
      } catch (RuntimeException error) {
        throw new PageError("No page for customer " + masked(customerId), error);
      }
      return new AccountPage(await(profile), await(offer), await(order), await(tracking));
    });
  }

  private Promise<Optional<Offer>> offerFor(Profile profile, Shop shop) {
    return shop.offer(profile).then(found -> Optional.ofNullable(found), error -> Optional.empty());
  }

  // Keeps whole ids out of error reports.
  private static String masked(String id) {
    return id == null ? "unknown" : "***" + id.substring(id.length() - 4);
  }
}
