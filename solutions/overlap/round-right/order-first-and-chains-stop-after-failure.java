// Starts the order first. After a failure, the other chain makes no further call.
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
  private static final class Load {
    final Deferred<AccountPage> page = Promise.withResolvers();
    boolean failed;

    <T> T required(String name, Promise<T> call) {
      try {
        T answer = await(call);
        if (failed) {
          throw new AbortError();
        }
        return answer;
      } catch (RuntimeException error) {
        failed = true;
        page.reject(new PageError("No " + name, error));
        throw error;
      }
    }
  }

  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    record Parcel(Order order, Tracking tracking) {}
    record Customer(Profile profile, Optional<Offer> offer) {}
    Load load = new Load();
    Promise<Parcel> parcel = async(() -> {
      Order order = load.required("order", shop.order(customerId));
      return new Parcel(order, load.required("tracking", shop.tracking(order)));
    });
    Promise<Customer> customer = async(() -> {
      Profile profile = load.required("profile", shop.profile(customerId));
      try {
        return new Customer(profile, Optional.of(await(shop.offer(profile))));
      } catch (RuntimeException error) {
        return new Customer(profile, Optional.empty());
      }
    });
    async(() -> {
      await(Promise.allSettled(List.of(parcel, customer)));
      if (!load.failed) {
        Parcel p = await(parcel);
        Customer c = await(customer);
        load.page.resolve(new AccountPage(c.profile(), c.offer(), p.order(), p.tracking()));
      }
    });
    return load.page.promise();
  }
}
