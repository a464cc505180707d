package course.overlap;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
  private enum Part { PROFILE, OFFER, ORDER, TRACKING }

  private static final class PageBuilder {
    final Deferred<AccountPage> page = Promise.withResolvers();
    final List<Part> missing = new ArrayList<>(Arrays.asList(Part.values()));
    Profile profile;
    Offer offer;
    Order order;
    Tracking tracking;

    <T> void expect(Part part, Promise<T> call, Consumer<T> store) {
      call.thenAccept(
          answer -> {
            store.accept(answer);
            tick(part);
          },
          error -> {
            if (part == Part.OFFER) {
              tick(part);
            } else {
              page.reject(new PageError("Could not load " + part, error));
            }
          });
    }

    void tick(Part part) {
      missing.remove(part);
      if (missing.isEmpty()) {
        page.resolve(new AccountPage(profile, Optional.ofNullable(offer), order, tracking));
      }
    }
  }

  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    PageBuilder b = new PageBuilder();
    b.expect(Part.ORDER, shop.order(customerId), order -> {
      b.order = order;
      b.expect(Part.TRACKING, shop.tracking(order), tracking -> b.tracking = tracking);
    });
    b.expect(Part.PROFILE, shop.profile(customerId), profile -> {
      b.profile = profile;
      b.expect(Part.OFFER, shop.offer(profile), offer -> b.offer = offer);
    });
    return b.page.promise();
  }
}
