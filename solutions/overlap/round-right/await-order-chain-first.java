// Two async chains, of which the order chain starts first.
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
    return async(() -> {
      Promise<Parcel> parcel = async(() -> {
        Order order = required("order", shop.order(customerId));
        return new Parcel(order, required("tracking", shop.tracking(order)));
      });
      Promise<Person> person = async(() -> {
        Profile profile = required("profile", shop.profile(customerId));
        try {
          return new Person(profile, Optional.of(await(shop.offer(profile))));
        } catch (RuntimeException error) {
          log("no offer: " + error);
          return new Person(profile, Optional.empty());
        }
      });
      await(Promise.all(List.of(parcel, person)));
      Person who = await(person);
      Parcel what = await(parcel);
      return new AccountPage(who.profile(), who.offer(), what.order(), what.tracking());
    });
  }

  private record Person(Profile profile, Optional<Offer> offer) {}

  private record Parcel(Order order, Tracking tracking) {}

  private static <T> T required(String name, Promise<T> call) {
    try {
      return await(call);
    } catch (RuntimeException error) {
      throw new PageError("%s failed".formatted(name), error);
    }
  }
}
