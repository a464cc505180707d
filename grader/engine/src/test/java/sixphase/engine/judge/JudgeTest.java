package sixphase.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixphase.engine.compile.Compiled;
import sixphase.engine.compile.Compiler;
import sixphase.engine.compile.SourceFile;
import sixphase.engine.result.RuleResult;
import sixphase.engine.result.Status;
import sixphase.engine.result.Verdict;
import sixphase.kit.Player;
import sixphase.kit.manifest.Course;
import sixphase.kit.manifest.Exercise;
import sixphase.kit.sandbox.Sandbox;
import sixphase.scenarios.relay.RelayScenario.Bug;

/** The runner and the marks, on a toy exercise. */
class JudgeTest {
  private static final String RIGHT = "return work.get();";

  @BeforeEach
  void startJqwik() {
    JqwikSession.start();
  }

  @AfterEach
  void finishJqwik() {
    JqwikSession.finish();
  }

  @Test
  void aRightAnswerEarnsPointsThatAddUpToTen() {
    Verdict verdict = judge(RIGHT);

    assertThat(verdict.status()).isEqualTo(Status.PASSED);
    assertThat(verdict.rules()).map(RuleResult::earned).containsExactly(2.22, 4.45, 2.22, 1.11);
    assertThat(verdict.score()).isEqualTo(10);
  }

  @Test
  void missingThePointIsCappedAtHalfAndTheSumCanBeChecked() {
    Verdict verdict = judge("return work.get().then(value -> null);");

    assertThat(verdict.score()).isEqualTo(5);
    assertThat(verdict.message()).contains("add up to 5.55", "\"value\"");
    assertThat(earned(verdict).subtract(BigDecimal.valueOf(verdict.capped())))
        .isEqualByComparingTo("5");
  }

  @Test
  void anotherRuleCostsItsOwnPoints() {
    Verdict verdict = judge("return work.get().catchError(error -> null);");

    assertThat(verdict.brokenRules()).containsExactly("error");
    assertThat(verdict.score()).isEqualTo(7.78);
  }

  @Test
  void aSlipAtAnEdgeCostsAtMostThreeAndNamesItsHouseRule() {
    Verdict verdict = judge("return work.get().then(Objects::requireNonNull);");

    assertThat(verdict.score()).isEqualTo(7);
    assertThat(earned(verdict)).isEqualByComparingTo("7");
    RuleResult broken = verdict.firstBroken().orElseThrow();
    assertThat(broken.problem()).contains("every value is null (house rule \"any-value\")");
    assertThat(broken.test()).contains(".with(Values.NULL)");
  }

  @Test
  void slipsUnderTwoRulesAreChargedOnce() {
    Verdict verdict =
        judge(
            "return work.get().then(Objects::requireNonNull, e -> { throw e.getCause() instanceof RuntimeException c ? c : e; });");

    assertThat(verdict.brokenRules()).containsExactly("value", "error");
    assertThat(verdict.score()).isEqualTo(7);
  }

  @Test
  void stateInAFieldIsFoundOutByASecondCall() {
    Verdict verdict = judge("if (kept == null) { kept = work.get(); } return (Promise<T>) kept;");

    assertThat(verdict.firstBroken().orElseThrow().problem()).contains("called-again");
    assertThat(verdict.score()).isBetween(7.0, 9.99);
  }

  @Test
  void aCacheKeyedByTheFunctionIsFoundOutByACallWithTheSameArguments() {
    Verdict verdict =
        judge(
            "class Cache { static Map<Object, Promise<?>> all = new HashMap<>(); } if (!Cache.all.containsKey(work)) Cache.all.put(work, work.get()); return (Promise<T>) Cache.all.get(work);");

    assertThat(verdict.firstBroken().orElseThrow().test()).contains("new SameArguments(");
  }

  @Test
  void aSlipAtAnEdgeShowsTheLineThatMadeItsError() {
    Verdict verdict =
        judge("return work.get().then(value -> { value.hashCode(); return value; });");

    assertThat(verdict.firstBroken().orElseThrow().timeline()).contains("at Relay.java:4");
  }

  @Test
  void aLargeFailureSaysWhichSizeMatters() {
    Verdict verdict = judge("return ++count > 127 ? Promise.resolve(null) : work.get();");

    assertThat(verdict.firstBroken().orElseThrow().problem())
        .contains("works with 127 calls, and fails with 128");
  }

  @Test
  void aRandomFailureShrinks() {
    Verdict verdict =
        judge(
            "long start = now(); return work.get().then(value -> now() - start > 20 ? null : value);");

    assertThat(verdict.firstBroken().orElseThrow().test())
        .contains("succeedsAfter(21)")
        .doesNotContain(".with(");
  }

  @Test
  void aCrashIsChargedOnlyToTheRuleThatItLeavesUnmet() {
    Verdict verdict =
        judge("return work.get().catchError(error -> { throw new AssertionError(); });");

    assertThat(verdict.brokenRules()).containsExactly("error");
  }

  @Test
  void crashingEveryTimeEarnsNothingEvenAfterTheWorkIsDone() {
    assertThat(
            judge("setTimeout(() -> { throw new IllegalStateException(); }, 9); " + RIGHT).score())
        .isZero();
  }

  @Test
  void doingNothingEarnsNothing() {
    Verdict verdict = judge("return Promise.<T>withResolvers().promise();");

    assertThat(verdict.score()).isZero();
    assertThat(verdict.rules())
        .map(RuleResult::outcome)
        .containsOnlyOnce(RuleResult.Outcome.BROKEN);
  }

  @Test
  void aTimerThatIsOnlyUnreferencedIsLeftBehind() {
    assertThat(judge("setTimeout(() -> {}, 50).unref(); " + RIGHT).brokenRules())
        .containsExactly("clean");
    assertThat(judge("AbortSignal.timeout(50); " + RIGHT).brokenRules()).isEmpty();
  }

  @Test
  void aFailureShowsPrintsAtTheirTimeAndLeadsToItsLine() {
    RuleResult broken =
        judge("return work.get().then(value -> { log(\"got it\"); return null; });")
            .firstBroken()
            .orElseThrow();

    assertThat(broken.timeline()).contains("2 ms    | prints: got it");
    assertThat(broken.replay().trace().get(broken.replay().step()).text())
        .startsWith("call 0 fulfils");
    assertThat(broken.replay().line()).hasToString("Relay.java:4");
  }

  @Test
  void aForgottenAwaitIsNamed() {
    assertThat(judge("sleep(50); " + RIGHT).firstBroken().orElseThrow().problem())
        .contains("Nothing waits for the sleep at Relay.java:4");
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void aBugOfTheScenariosGivesNoGrade(Bug bug) {
    for (String answer :
        List.of(RIGHT, "return Promise.attempt(work);", "return async(() -> await(work.get()));")) {
      assertThatIllegalStateException()
          .isThrownBy(() -> judge(answer, new RelayProperties(bug)))
          .withMessageContaining("a bug " + bug);
    }
  }

  @Test
  void aMisspeltNeedIsRefused() {
    class Misspelt extends RelayProperties {
      Misspelt() {
        super(Bug.NONE);
      }

      @Property
      @Rule(value = "extra", points = 1, needs = "strats")
      void needsWhatIsNotThere(@ForAll(PLAYS) Play<?> play) {
        assertThat(play).fulfils();
      }
    }

    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                new Suite<>(
                    exercise(RelayProperties.PAGE + "- **extra**: More.\n"), new Misspelt(), 1))
        .withMessageContaining("[strats]");
  }

  private static BigDecimal earned(Verdict verdict) {
    return verdict.rules().stream()
        .map(rule -> BigDecimal.valueOf(rule.earned()))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static Verdict judge(String body) {
    return judge(body, new RelayProperties(Bug.NONE));
  }

  private static Verdict judge(String body, RelayProperties properties) {
    String source =
        """
        package course.relay; import static sixphase.js.Globals.*; import sixphase.js.*; import java.util.*;
        public class Relay implements sixphase.contracts.relay.RelayContract { Promise<?> kept; int count;
        public <T> Promise<T> relay(java.util.function.Supplier<Promise<T>> work) {
        %s } }
        """
            .formatted(body);
    Exercise exercise = exercise(RelayProperties.PAGE);
    Compiled compiled =
        Compiler.forStudents()
            .compile(exercise.className(), List.of(new SourceFile(exercise.sourcePath(), source)));
    assertThat(compiled).isInstanceOf(Compiled.Classes.class);
    Sandbox sandbox =
        Sandbox.admit(
            exercise.className(),
            ((Compiled.Classes) compiled)::find,
            List.of(),
            UnaryOperator.identity(),
            exercise.loader());
    return new Judge(1).tryAll(new Suite<>(exercise, properties, 1), new Player(exercise, sandbox));
  }

  private static Exercise exercise(String page) {
    Exercise any = Course.bundled().exercises().get(0);
    return new Exercise(
        "relay", "Relay", 1, List.of(), 1, List.of(), Map.of(), page, any.files(), any.classes());
  }
}
