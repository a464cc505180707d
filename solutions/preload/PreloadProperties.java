package sixphase.hidden.preload;

import static sixphase.scenarios.preload.PreloadScenario.NEEDLESS_SPINNER;
import static sixphase.scenarios.preload.PreloadScenario.NO_SPINNER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Job;
import sixphase.kit.Moment;
import sixphase.kit.Run;
import sixphase.kit.RunAssert;
import sixphase.kit.Stage;
import sixphase.scenarios.preload.PreloadScenario;
import sixphase.scenarios.preload.PreloadScenario.Call;
import sixphase.scenarios.preload.PreloadScenario.Method;

class PreloadProperties extends HiddenProperties<PreloadScenario> {
  private static final String IMPORT = "import * starts";
  private static final List<Job> LOADS = List.of(succeedsAfter(3));
  private static final List<Job> FAILS_THEN_LOADS = List.of(failsAfter(3), succeedsAfter(3));

  @Property
  @Rule(value = "open", points = 2)
  void givesTheModule(@ForAll(PLAYS) Play<PreloadScenario> play) {
    List<Moment> calls = calls(play);
    if (calls.size() == 1 && isOpen(calls.get(0)) && play.scenario().imports().get(0).succeeds()) {
      assertThat(play).endsAtOnceLike("import * succeeds");
    }
  }

  @Property
  @Rule(value = "on-demand", points = 1, needs = "open")
  void importsOnTheFirstCall(@ForAll(PLAYS) Play<PreloadScenario> play) {
    for (Moment first : calls(play).stream().limit(1).toList()) {
      assertThat(play).seesOnlyAfter(first.event(), IMPORT).seesAtOnce(first.event(), IMPORT);
    }
  }

  @Property
  @Rule(value = "one-import", points = 3, needs = "open", headline = true)
  void sharesOneImport(@ForAll(PLAYS) Play<PreloadScenario> play) {
    assertThat(play).hasAtMostInFlight("import", 1).seesNothingAfter("import * succeeds", IMPORT);
  }

  @Property
  @Rule(value = "every-caller", points = 2, needs = "open")
  void givesTheModuleToEveryCaller(@ForAll(PLAYS) Play<PreloadScenario> play) {
    assertOpensEndWithTheirImport(play, Moment.Kind.SUCCESS);
  }

  @Property
  @Rule(value = "spinner", points = 2, needs = "open")
  void spinsWhileAnOpenWaits(@ForAll(PLAYS) Play<PreloadScenario> play) {
    assertThat(play).hasNoFault(NO_SPINNER);
  }

  @Property
  @Rule(
      value = "no-flash",
      points = 2,
      needs = {"open", "spinner"})
  void spinsAtNoOtherTime(@ForAll(PLAYS) Play<PreloadScenario> play) {
    assertThat(play).hasNoFault(NEEDLESS_SPINNER);
  }

  @Property
  @Rule(value = "failure", points = 1, needs = "open")
  void rejectsEveryWaitingOpen(@ForAll(PLAYS) Play<PreloadScenario> play) {
    assertOpensEndWithTheirImport(play, Moment.Kind.FAILURE);
  }

  @Property
  @Rule(value = "retry", points = 3, needs = "open")
  void triesAgainOnTheNextCall(@ForAll(PLAYS) Play<PreloadScenario> play) {
    List<Moment> calls = calls(play);
    for (Moment failure : run(play).all("import * fails")) {
      String next =
          "import "
              + (Integer.parseInt(failure.lane().substring("import ".length())) + 1)
              + " starts";
      Optional<Moment> since =
          calls.stream().filter(call -> call.turn() >= failure.turn()).findFirst();
      Optional<Moment> later =
          calls.stream().filter(call -> call.turn() > failure.turn()).findFirst();
      long nextTurn = run(play).first(next).map(Moment::turn).orElse(Long.MAX_VALUE);
      if (since.isEmpty()) {
        assertThat(play).neverSees(next);
      } else if (nextTurn != failure.turn() || since.get().turn() != failure.turn()) {
        later.ifPresentOrElse(
            call ->
                assertThat(play)
                    .seesOnlyAfter(since.get().event(), next)
                    .seesAtOnce(call.event(), next),
            () -> assertThat(play).seesNothingInTurnsAfter(failure.event(), next));
      }
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "open")
  void leavesNothingBehind(@ForAll(PLAYS) Play<PreloadScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  /** The page promises that the importer does not call its own module. */
  @Override
  protected boolean excludes(PreloadScenario scenario, Twist twist) {
    return twist instanceof Interruption cut
        && cut.microtasks() == 0
        && cut.event().matches("import .* starts")
        && !cut.what().equals(Stage.CALLED_AGAIN);
  }

  @Override
  protected List<PreloadScenario> ordinary() {
    return List.of(
        scenario(LOADS, open(1)),
        scenario(LOADS, preload(1)),
        scenario(LOADS, preload(1), open(2), open(3), open(9)),
        scenario(FAILS_THEN_LOADS, preload(1)),
        scenario(FAILS_THEN_LOADS, open(1), open(2)),
        scenario(FAILS_THEN_LOADS, open(1), open(2), open(5)),
        scenario(FAILS_THEN_LOADS, open(1), open(6)),
        scenario(
            List.of(failsAfter(1), failsAfter(1), succeedsAfter(1)), open(1), open(3), open(5)),
        scenario(FAILS_THEN_LOADS, preload(1), preload(6), open(7)),
        scenario(List.of(failsAfter(0), succeedsAfter(1)), preload(1)));
  }

  /** Up to three calls, before, as and after each import ends, with none to two that fail. */
  @Override
  protected Stream<PreloadScenario> small() {
    List<Call> calls = new ArrayList<>();
    IntStream.of(1, 3, 4, 9).forEach(at -> calls.addAll(List.of(open(at), preload(at))));
    List<Job> jobs = List.of(failsAfter(2), failsAfter(2), succeedsAfter(2));
    return Stream.concat(
        allLists(1, 3, calls)
            .filter(list -> list.get(0).at() == 1 && list.equals(inOrder(list)))
            .flatMap(
                list ->
                    IntStream.range(0, 3)
                        .mapToObj(skip -> new PreloadScenario(list, jobs.subList(skip, 3)))),
        Stream.of(
            scenario(LOADS, open(1), preload(2), preload(9), open(9), open(4_000_000)),
            scenario(List.of(succeedsAfter(4_000_000)), open(70_000), open(900_000)),
            scenario(LOADS, preload(1), preload(90_000_000), open(90_000_001)),
            scenario(List.of(failsAfter(4_000_000), succeedsAfter(1)), open(1), open(4_000_002)),
            scenario(
                List.of(failsAfter(4_000_000), succeedsAfter(1)), preload(1), preload(4_000_002)),
            scenario(List.of(succeedsAfter(0)), open(1), open(1))));
  }

  @Override
  protected Arbitrary<PreloadScenario> random() {
    Arbitrary<List<Call>> calls =
        Combinators.combine(Arbitraries.of(Method.class), between(1, 20))
            .as(Call::new)
            .list()
            .ofMinSize(1)
            .ofMaxSize(9);
    Arbitrary<List<Job>> failures = between(0, 4).map(ms -> failsAfter(ms)).list().ofMaxSize(4);
    return Combinators.combine(calls, failures)
        .as((all, jobs) -> new PreloadScenario(inOrder(all), append(jobs, succeedsAfter(2))));
  }

  @Override
  protected List<Large<PreloadScenario>> large() {
    return List.of(
        new Large<>(1_030, "calls", n -> new PreloadScenario(repeat(n, open(1)), LOADS)),
        new Large<>(
            140,
            "failed imports",
            n ->
                new PreloadScenario(
                    IntStream.rangeClosed(0, n).mapToObj(i -> open(1 + 3 * i)).toList(),
                    append(repeat(n, failsAfter(1)), succeedsAfter(1)))));
  }

  /** An open belongs to the newest import there is by the end of its macrotask. */
  private void assertOpensEndWithTheirImport(Play<PreloadScenario> play, Moment.Kind ending) {
    Run run = run(play);
    List<Moment> imports = run.all(IMPORT);
    List<Moment> failures = run.all("import * fails");
    for (Moment call : calls(play)) {
      int count = (int) imports.stream().filter(start -> start.turn() <= call.turn()).count();
      Moment end =
          count == 0 ? null : run.first(imports.get(count - 1).lane() + " ends").orElse(null);
      if (!isOpen(call)
          || end == null
          || end.kind() != ending
          || (ending == Moment.Kind.FAILURE && end.turn() < call.turn())) {
        continue;
      }
      RunAssert check = assertThat(play).about(call.lane());
      for (Moment failure : failures) {
        // In the macrotask of a failure, a call may share that one instead.
        if (failure.turn() == call.turn()
            && !failure.equals(end)
            && run.first(call.lane() + " rejects")
                .filter(own -> own.turn() == call.turn())
                .isPresent()) {
          end = failure;
        }
      }
      String cause = end.index() > call.index() ? end.event() : call.event();
      check.given(end.event()).seesAtOnce(cause, call.lane() + " ends").passesOn(end.event());
    }
  }

  private List<Moment> calls(Play<PreloadScenario> play) {
    return run(play).moments().stream()
        .filter(moment -> isOpen(moment) || moment.verb().equals("is called"))
        .toList();
  }

  private static boolean isOpen(Moment moment) {
    return moment.kind() == Moment.Kind.START && moment.lane().startsWith("open ");
  }

  private static List<Call> inOrder(List<Call> calls) {
    return calls.stream().sorted(Comparator.comparingInt(Call::at)).toList();
  }

  private static PreloadScenario scenario(List<Job> imports, Call... calls) {
    return new PreloadScenario(List.of(calls), imports);
  }

  private static Call open(int at) {
    return new Call(Method.OPEN, at);
  }

  private static Call preload(int at) {
    return new Call(Method.PRELOAD, at);
  }
}
