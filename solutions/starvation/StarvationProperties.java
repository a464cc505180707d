package sixphase.hidden.starvation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.RunAssert;
import sixphase.kit.Scenario;
import sixphase.scenarios.starvation.DrainScenario;
import sixphase.scenarios.starvation.DrainScenario.Fate;
import sixphase.scenarios.starvation.DrainScenario.Mail;
import sixphase.scenarios.starvation.OpenScenario;
import sixphase.scenarios.starvation.OpenScenario.Caller;

class StarvationProperties extends HiddenProperties<Scenario<StarvationContract>> {
  private static final int LONGEST_WAIT = 10;
  private static final String START = "mail * starts";
  private static final String ADDED = "mail * joins the outbox";
  private static final String SLOW_REQUEST = "slow request blocks the loop";
  private static final Mail FREE = new Mail(0, Fate.SENT);
  private static final Mail QUICK = new Mail(1, Fate.SENT);
  private static final Mail SLOW = new Mail(2, Fate.SENT);
  private static final Mail WITH_RECEIPT = new Mail(2, Fate.ADDS_A_RECEIPT);
  private static final Mail BAD = new Mail(1, Fate.THROWS);

  @Property
  @Rule(value = "ready", points = 2)
  void emitsReadyOnce(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    mailers(play).forEach(lane -> assertThat(play).seesTimes(lane + " is heard to be ready", 1));
  }

  @Property
  @Rule(value = "before-io", points = 2)
  void emitsReadyBeforeTheLoopGoesOn(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    mailers(play)
        .forEach(
            lane ->
                assertThat(play)
                    .seesAtOnce(lane + " gets a listener", lane + " is heard to be ready"));
  }

  @Property
  @Rule(value = "each-once", points = 2)
  void sendsEachMailOnce(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    if (!mails(play).isEmpty() && !run(play).saw(ADDED)) {
      assertThat(play).hasNoFault(DrainScenario.STALLED);
      assertSendsAllInOrder(play);
    }
  }

  @Property
  @Rule(value = "responsive", points = 4, needs = "each-once", headline = true)
  void servesRequests(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    // Two drains at a time may each take their share of the wait, and so may a slow request.
    if (!mails(play).isEmpty() && !play.overlaps() && !run(play).saw(SLOW_REQUEST)) {
      assertThat(play).measuresAtMost(DrainScenario.WAIT, LONGEST_WAIT);
    }
  }

  @Property
  @Rule(value = "no-sleep", points = 2, needs = "each-once")
  void neverSleeps(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    if (!mails(play).isEmpty() && !play.overlaps()) {
      int sends = mails(play).stream().mapToInt(Mail::ms).sum() + run(play).all(ADDED).size();
      int others = run(play).all(SLOW_REQUEST).size() * DrainScenario.SLOW_REQUEST_MS;
      assertThat(play).given("drain fulfils").seesBy("drain fulfils", sends + others);
    }
  }

  @Property
  @Rule(value = "growing", points = 1, needs = "each-once")
  void sendsAddedMail(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    if (run(play).saw(ADDED)) {
      assertSendsAllInOrder(play);
    }
  }

  @Property
  @Rule(value = "any-size", points = 1, needs = "each-once")
  void takesAnEmptyOutbox(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    if (play.scenario() instanceof DrainScenario drain
        && drain.mails().isEmpty()
        && !run(play).saw(ADDED)) {
      assertThat(play).neverSees(START).fulfils();
    }
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "each-once")
  void stopsAtAThrow(@ForAll(PLAYS) Play<Scenario<StarvationContract>> play) {
    if (mails(play).contains(BAD)) {
      assertThat(play).passesOn("mail * fails").seesNothingAfter("mail * fails", START);
    }
  }

  @Override
  protected List<Scenario<StarvationContract>> ordinary() {
    return List.of(
        new OpenScenario(Caller.SCRIPT, 1),
        new OpenScenario(Caller.IO_CALLBACK, 2),
        outbox(QUICK, SLOW, QUICK),
        outbox(SLOW),
        new DrainScenario(repeat(20, SLOW)),
        outbox(WITH_RECEIPT, QUICK),
        outbox(),
        outbox(QUICK, BAD, QUICK));
  }

  /** Every outbox of up to three mails, and the worst cases for batches of a fixed size or time. */
  @Override
  protected Stream<Scenario<StarvationContract>> small() {
    List<Scenario<StarvationContract>> all = new ArrayList<>();
    Stream.of(Caller.values()).forEach(caller -> all.add(new OpenScenario(caller, 3)));
    allLists(1, 3, List.of(FREE, SLOW, WITH_RECEIPT, BAD))
        .forEach(mails -> all.add(new DrainScenario(mails)));
    for (int lead = 0; lead <= 12; lead++) {
      for (Mail first : List.of(FREE, QUICK)) {
        all.add(
            new DrainScenario(
                Stream.concat(repeat(lead, first).stream(), repeat(16, SLOW).stream()).toList()));
      }
      all.add(new DrainScenario(append(repeat(lead, SLOW), WITH_RECEIPT)));
      all.add(new DrainScenario(append(append(repeat(lead, SLOW), BAD), QUICK)));
    }
    all.add(new DrainScenario(repeat(12, WITH_RECEIPT)));
    all.add(outbox(QUICK, new Mail(2, Fate.ADDS_A_DOZEN), SLOW));
    IntStream.rangeClosed(1, 3).forEach(slow -> all.add(new DrainScenario(repeat(12, SLOW), slow)));
    all.add(new DrainScenario(repeat(3, SLOW), 30));
    return all.stream();
  }

  @Override
  protected Arbitrary<Scenario<StarvationContract>> random() {
    return Arbitraries.of(SLOW, QUICK, FREE, WITH_RECEIPT)
        .list()
        .ofMaxSize(30)
        .map(DrainScenario::new);
  }

  @Override
  protected List<Large<Scenario<StarvationContract>>> large() {
    return List.of(
        new Large<>(1_100, "mails", n -> new DrainScenario(repeat(n, SLOW))),
        new Large<>(
            1_000,
            "mails",
            n ->
                new DrainScenario(
                    Stream.concat(repeat(n, FREE).stream(), repeat(30, SLOW).stream()).toList())),
        new Large<>(1_030, "added mails", n -> outbox(new Mail(n, Fate.STARTS_A_CHAIN))),
        new Large<>(140, "mailers", n -> new OpenScenario(Caller.SCRIPT, n)));
  }

  private void assertSendsAllInOrder(Play<Scenario<StarvationContract>> play) {
    RunAssert check = assertThat(play).startsInOrder("mail");
    if (!mails(play).contains(BAD)) {
      check
          .seesTimesBefore("drain ends", START, mails(play).size() + run(play).all(ADDED).size())
          .fulfils()
          .hasNoFault(DrainScenario.NOT_EMPTY);
    }
  }

  private List<String> mailers(Play<Scenario<StarvationContract>> play) {
    int planned = play.scenario() instanceof OpenScenario open ? open.mailers() : 0;
    int count = planned + (run(play).saw("mailer " + planned + " *") ? 1 : 0);
    return IntStream.range(0, count).mapToObj(i -> "mailer " + i).toList();
  }

  private static List<Mail> mails(Play<Scenario<StarvationContract>> play) {
    return play.scenario() instanceof DrainScenario drain ? drain.mails() : List.of();
  }

  private static DrainScenario outbox(Mail... mails) {
    return new DrainScenario(List.of(mails));
  }
}
