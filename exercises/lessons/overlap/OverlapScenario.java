package sixphase.scenarios.overlap;

import java.util.function.Supplier;
import sixphase.contracts.overlap.AccountPage;
import sixphase.contracts.overlap.OverlapContract;
import sixphase.contracts.overlap.PageError;
import sixphase.contracts.overlap.Shop;
import sixphase.js.Promise;
import sixphase.kit.Errors;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/** One call of {@code loadPage}, and how each of the shop's calls goes. Each has its own lane. */
public record OverlapScenario(int customer, Job profile, Job offer, Job order, Job tracking)
    implements Scenario<OverlapContract> {
  /** The fault of a {@code PageError} whose cause is not the shop's own error. */
  public static final String WRAPPED_TWICE = "wrapped twice";

  /** An id is opaque too. Those of customers below 0 look untidy, and that of 0 is empty. */
  public String id() {
    if (customer == 0) {
      return "";
    }
    return customer > 0 ? "customer-" + customer : " Customer/0$" + -customer + "\\ ";
  }

  /** The text of the offer for the customer of that name. */
  public static String offerFor(String name) {
    return "".equals(name) ? "" : "a gift for " + name;
  }

  @Override
  public void play(Supplier<OverlapContract> subject, Stage stage) {
    String id = id();
    stage.call(
        "loadPage",
        id,
        () -> {
          Promise<AccountPage> page = subject.get().loadPage(id, new StagedShop(this, stage));
          if (page != null) {
            page.catchAccept(error -> checkWrapping(error, stage));
          }
          return page;
        });
  }

  @Override
  public long horizon() {
    return 100L + profile.duration() + offer.duration() + order.duration() + tracking.duration();
  }

  private static void checkWrapping(RuntimeException error, Stage stage) {
    Throwable cause = error instanceof PageError ? error.getCause() : null;
    if (cause != null && cause.getCause() != null && !Errors.isSimulated(cause)) {
      stage.fault(WRAPPED_TWICE, "The PageError's cause is another wrapper, not the call's error.");
    }
  }

  /** Each answer is made from the call's input, so a wrong input shows on the page. */
  private record StagedShop(OverlapScenario plan, Stage stage) implements Shop {
    @Override
    public Promise<Profile> profile(String customerId) {
      return stage.task("profile", plan.profile(), new Profile(String.valueOf(customerId)));
    }

    @Override
    public Promise<Offer> offer(Profile profile) {
      return stage.task(
          "offer", plan.offer(), new Offer(offerFor(profile == null ? "null" : profile.name())));
    }

    @Override
    public Promise<Order> order(String customerId) {
      return stage.task("order", plan.order(), new Order(customerId + "'s lamp"));
    }

    @Override
    public Promise<Tracking> tracking(Order order) {
      return stage.task(
          "tracking",
          plan.tracking(),
          new Tracking((order == null ? null : order.item()) + " is on its way"));
    }
  }
}
