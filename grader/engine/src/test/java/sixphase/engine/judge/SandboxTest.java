package sixphase.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;
import sixphase.engine.compile.Compiled;
import sixphase.engine.compile.Compiler;
import sixphase.engine.compile.SourceFile;
import sixphase.kit.manifest.CourseClasses;
import sixphase.kit.sandbox.Forbidden;
import sixphase.kit.sandbox.Meter;
import sixphase.kit.sandbox.OverBudget;
import sixphase.kit.sandbox.Printed;
import sixphase.kit.sandbox.Sandbox;
import sixphase.loop.Limits;
import sixphase.loop.NodeLoop;
import sixphase.loop.VirtualHost;

/** Honest Java has to work in the sandbox, and give the same answer every time. */
class SandboxTest {
  private final List<String> lines = new ArrayList<>();

  private static final Compiler COMPILER = Compiler.forStudents();

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          return IntStream.range(0, 3).boxed().collect(Collectors.groupingBy(i -> i % 2)); => {0=[0, 2], 1=[1]}
          record P(int x, String y) {} return new P(1, "a") + " " + new P(1, "a").equals(null); => P[x=1, y=a] false
          enum E { A, B } switch (E.valueOf("B")) { case A: return 0; default: return EnumSet.allOf(E.class); } => [A, B]
          Object o = "x"; return o instanceof String s ? switch (s) { case "x" -> 1; default -> 2; } : 0; => 1
          var n = new AtomicInteger(); n.incrementAndGet(); return new AtomicReference<>(n).get(); => 1
          return Optional.of(Duration.ofSeconds(2)).map(Duration::toMillis).orElseThrow(); => 2000
          return String.format("%03d", 7) + new StringBuilder("ab").reverse() + "%s".formatted('c'); => 007bac
          var q = new PriorityQueue<String>(Comparator.comparing(String::length)); q.add("a"); return q; => [a]
          int[][] grid = new int[2][2]; return Arrays.deepToString(grid.clone()); => [[0, 0], [0, 0]]
          try (AutoCloseable c = () -> {}) { return 1; } catch (Exception e) { return 2; } finally { int x; } => 1
          class Oops extends IllegalStateException {} return new Oops().getClass().getSimpleName(); => Oops
          class Mine { int parallel() { return 1; } void notify(int n) {} } new Mine().notify(1); return new Mine().parallel(); => 1
          var m = new java.util.concurrent.ConcurrentHashMap<String, Integer>(); m.merge("a", 1, Integer::sum); m.forEach((k, v) -> {}); return m.keySet(); => [a]
          assert 1 > 0; return java.util.concurrent.TimeUnit.SECONDS.toMillis(30); => 30000
          return Arrays.asList(1, "a"); => [1, a]
          return Map.of("z", 1, "a", 2, "m", 3) + " " + Set.of(9, 1, 5) + Set.of() + Set.copyOf(List.of(2, 1)); => {z=1, a=2, m=3} [9, 1, 5][][2, 1]
          return Stream.of(3, 1).map(Set::of).collect(Collectors.toUnmodifiableSet()); => [[3], [1]]
          return Map.copyOf(Map.ofEntries(Map.entry("b", 1), Map.entry("a", 2))); => {b=1, a=2}
          return Stream.of(1).collect(Collectors.toUnmodifiableMap(k -> k, v -> v, Integer::sum)); => {1=1}
          interface I { static Object f() { return Set.of(2, 1); } } return I.f(); => [2, 1]
          BlockingDeque<Integer> q = new LinkedBlockingDeque<>(); q.offer(1); q.offerFirst(2); return q.poll(); => 2
          var q = new ArrayBlockingQueue<>(1, false, new PriorityBlockingQueue<>(List.of(1))); return q.offer(2); => false
          var most = new LongAccumulator(Math::max, 0); most.accumulate(3); return most + " " + new AtomicStampedReference<>("a", 1).getStamp(); => 3 1
          return java.text.MessageFormat.format("{0}!", "a") + new java.text.DecimalFormat("00").format(7); => a!07
          return String.format(Locale.GERMANY, "%.1f", 1.5) + new StringTokenizer("a b").countTokens(); => 1,52
          return "é".getBytes(java.nio.charset.StandardCharsets.UTF_8).length + getClass().getCanonicalName(); => 2course.Probe
          return new InputMismatchException("a").getMessage() + List.of(1).spliterator().estimateSize(); => a1
          synchronized (this) { return Collections.synchronizedList(new ArrayList<>(List.of(1))); } => [1]
          class Locked { synchronized int one() { return 1; } } return new Locked().one(); => 1
          long start = System.nanoTime(); sixphase.js.Globals.async(() -> 1); return System.nanoTime() - start; => 0
          LongSupplier clock = System::currentTimeMillis; Supplier<Date> date = Date::new; return clock.getAsLong() - date.get().getTime(); => 0
          return Instant.now() + " " + LocalDate.now() + " " + LocalTime.now() + " " + LocalDateTime.now().format(java.time.format.DateTimeFormatter.ofPattern("yy HH")); => 2025-01-01T00:00:00Z 2025-01-01 00:00 25 00
          var text = new java.io.StringWriter(); new IllegalStateException("a").printStackTrace(new java.io.PrintWriter(text)); return text.toString().lines().map(String::strip).toList(); => [java.lang.IllegalStateException: a, at course.Probe.get(Probe.java:3)]
          var bytes = new java.io.ByteArrayOutputStream(); try (var to = new java.io.PrintStream(bytes)) { new Error().printStackTrace(to); } return bytes.toString().lines().count(); => 2
          class Oops extends RuntimeException {} return Arrays.toString(new Oops().getStackTrace()); => [course.Probe.get(Probe.java:3)]
          Function<Error, StackTraceElement[]> frames = Error::getStackTrace; Runnable print = new Error()::printStackTrace; return frames.apply(new Error())[0].getLineNumber(); => 3
          return Thread.currentThread().getName(); => main
          """)
  void honestCodeWorks(String body, String expected) {
    assertThat(call(admit(body))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Unused { void main() throws Exception { Thread.sleep(5); } } new Unused();",
        "if (hashCode() != hashCode()) new java.io.File(hashCode() > 0 ? \"a\" : \"b\").delete();",
        "Supplier<Object> unused = List.of()::parallelStream;",
        "Function<String, Object> unused = java.io.File::new;",
        "class Spinner extends Thread {} if (hashCode() != hashCode()) { Thread t = new Spinner(); t.start(); }",
        "class Old { native void never(); protected void finalize() { System.exit(1); } } new Old();"
      })
  void whatIsNeverReachedCostsNothing(String statements) {
    assertThat(call(admit(statements + " return 1;"))).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          class A { static int n; } return ++A.n; => 1
          class A { static final List<Integer> ALL = new ArrayList<>(List.of(0)); } A.ALL.add(1); return A.ALL; => [0, 1]
          class A { static long n = 5; static double d; static boolean b; } class B extends A { long next() { b = !b; d++; return n++; } } return new B().next() + " " + B.d + A.b; => 5 1.0true
          class A { static int n; static int next() { return ++n; } } IntSupplier next = A::next; return next.getAsInt(); => 1
          class A { static String order = ""; } class B { static { A.order += "B"; } } A.order += "1"; new B(); new B(); return A.order; => 1B
          class A { static int n = Integer.parseInt("x"); } try { return A.n; } catch (ExceptionInInitializerError e) { return e.getCause().getClass().getSimpleName(); } => NumberFormatException
          enum E { ONE; int n; } return ++E.ONE.n; => 1
          enum E { ONE; static int n; } return ++E.n; => 1
          class A { static int n; } enum E { ONE; E() { A.n++; } } return E.ONE + " " + A.n; => ONE 1
          interface I { List<Integer> ALL = new ArrayList<>(); } I.ALL.add(1); return I.ALL; => [1]
          """)
  void staticFieldsStartAfreshInEveryRun(String body, String expected) {
    Sandbox sandbox = admit(body);

    assertThat(List.of(call(sandbox), call(sandbox))).containsOnly(expected);
  }

  @Test
  void staticFieldsOfOrdinaryClassesNeedNoReloading() {
    Sandbox sandbox = admit("enum E { A } class A { static int n; } return A.n + E.A.name();");

    assertThat(sandbox.load()).isSameAs(sandbox.load());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          new LinkedBlockingQueue<>().take() => block the whole loop
          new ArrayBlockingQueue<>(1).put(1) => block the whole loop
          new PriorityBlockingQueue<>().poll(1, TimeUnit.DAYS) => block the whole loop
          new LinkedBlockingDeque<>().takeLast() => block the whole loop
          new LinkedBlockingDeque<>().offerFirst(1, 1, TimeUnit.DAYS) => block the whole loop
          new LinkedBlockingQueue<>() {}.take() => block the whole loop
          java.util.logging.Logger.getGlobal().getParent() => needs no setting up
          System.LoggerFinder.getLoggerFinder() => needs no setting up
          Thread.sleep(1) => await(sleep(ms))
          Instant.now(Clock.systemUTC()) => Use now()
          CompletableFuture.completedFuture(1) => Use sixphase.js.Promise
          Supplier<Object> later = List.of()::parallelStream; later.get() => parallelStream
          Optional.of("a").map(java.io.File::new) => never use files
          class Spinner extends Thread { static void help() {} } Spinner.help() => one thread
          interface Maker extends ThreadFactory {} Maker maker = work -> null => one thread
          class Loud extends Error { public StackTraceElement[] getStackTrace() { return super.getStackTrace(); } } new Loud().getStackTrace() => Reflection
          interface Printer { void printStackTrace(); } class Loud extends Error implements Printer {} ((Printer) new Loud()).printStackTrace() => printStackTrace
          class Early { static { System.exit(1); } } new Early() => Ending the process
          enum Early { ONE; Early() { System.exit(1); } } Early.values() => Ending the process
          ThreadLocalRandom.current().nextInt() => use Random
          new ConcurrentSkipListMap<>() => TreeMap
          """)
  void whatIsReachedStopsEveryRunWithAdvice(String statement, String advice) {
    Sandbox sandbox =
        admit("try { " + statement + "; } catch (Throwable t) {} finally { return 1; }");

    for (int run = 0; run < 2; run++) {
      assertThatThrownBy(() -> call(sandbox))
          .isInstanceOf(Forbidden.class)
          .hasMessageStartingWith("Probe.java:3: ")
          .hasMessageContaining(advice);
    }
  }

  @Test
  void aStopThatTheJdkSwallowsComesBackAtTheNextStep() {
    Sandbox sandbox =
        admit(
            "try { Stream.empty().onClose(() -> { throw new IllegalStateException(); }).onClose(() -> System.exit(1)).close(); } catch (IllegalStateException e) {} return 1;");

    assertThatThrownBy(() -> call(sandbox)).isInstanceOf(Forbidden.class);
  }

  @Test
  void whatTheGraderCouldNotCompileIsRefusedUnreached() {
    Compiled compiled =
        compile(
            Compiler.forTests(CourseClasses.ON_CLASS_PATH),
            "Runnable never = () -> org.assertj.core.api.Assertions.fail(); return 1;");

    assertThatThrownBy(() -> admit(compiled))
        .isInstanceOf(Forbidden.class)
        .hasMessageContaining("Probe.java:3: Assertions.fail is not allowed");
  }

  @Test
  void loggersPrint() {
    Sandbox sandbox =
        admit(
            "var log = java.util.logging.Logger.getLogger(Probe.class.getName()); log.fine(\"unseen\");"
                + " log.setLevel(java.util.logging.Level.ALL); log.addHandler(new java.util.logging.ConsoleHandler());"
                + " log.log(java.util.logging.Level.FINE, \"{0} left\", 2);"
                + " System.getLogger(\"a\").log(System.Logger.Level.WARNING, () -> \"late\"); return 1;");
    try (Printed printed = new Printed(lines::add)) {
      call(sandbox);

      printed.flush();
      assertThat(String.join("\n", lines)).isEqualTo("FINE: 2 left\nWARNING: late");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          sixphase.js.Globals.sleep(1) => await(sleep(ms))
          sixphase.js.Globals.sleep(1, stop.signal()) => await(sleep(ms))
          all.add("item " + all.size()) => steps
          System.out.println("waiting for " + all.size() + " items, " + all) => printed more than
          System.out.printf("%s %s %s %s%n", all, all, all, all) => Does a loop never end
          """)
  void anEndlessLoopIsNotCalledAMemoryProblem(String statement, String says) {
    Sandbox sandbox =
        admit(
            "var all = new ArrayList<>(); var stop = new sixphase.js.AbortController(); for (;;) "
                + statement
                + ";");
    try (Printed printed = new Printed(lines::add)) {
      assertThatThrownBy(() -> call(sandbox))
          .hasMessageStartingWith("Stopped at Probe.java:3")
          .hasMessageContaining(says);
      printed.flush();
      assertThat(String.join("\n", lines)).hasSizeLessThan(9_000);
    }
  }

  @Test
  void aLongListMayBePrintedAfterEachOfItsItems() {
    Sandbox sandbox =
        admit(
            "var all = Collections.nCopies(1000, 1000); all.forEach(n -> System.out.println(all + \" \" + all)); return 1;");
    try (Printed printed = new Printed(lines::add)) {
      assertThat(call(sandbox)).isEqualTo("1");
      printed.flush();
      assertThat(String.join("\n", lines)).endsWith("(cut short)");
    }
  }

  @Test
  void randomNumbersRepeatInEveryRun() {
    Sandbox sandbox =
        admit(
            "var l = new ArrayList<>(List.of(1, 2, 3, 4, 5)); Collections.shuffle(l); Supplier<Random> r = Random::new;"
                + " return l + \"\" + Math.random() + new Random().nextInt() + r.get().nextInt() + UUID.randomUUID();");

    assertThat(call(sandbox)).isEqualTo(call(sandbox));
  }

  @Test
  void anEndlessLoopStopsAtTheSameStepEveryTime() {
    Sandbox sandbox = admit("for (;;) { try { for (;;) {} } catch (Throwable t) {} }");

    assertThatThrownBy(() -> call(sandbox))
        .isInstanceOf(OverBudget.class)
        .hasMessageContaining("Probe.java:3");
    long first = Meter.used();
    assertThatThrownBy(() -> call(sandbox)).isInstanceOf(OverBudget.class);
    assertThat(Meter.used()).isEqualTo(first).isBetween(Meter.STEPS - 5_000, Meter.STEPS + 5_000);
  }

  @Test
  void aStackTraceShowsOnlyTheStudentsFrames() {
    Sandbox sandbox = admit("new IllegalStateException(\"oops\").printStackTrace(); return 1;");
    try (Printed printed = new Printed(lines::add)) {
      call(sandbox);

      printed.flush();
      assertThat(String.join("\n", lines))
          .isEqualTo("java.lang.IllegalStateException: oops\n\tat course.Probe.get(Probe.java:3)");
    }
  }

  @Test
  void anExerciseCanBanABuiltIn() {
    assertThatThrownBy(
            () ->
                call(
                    admit(
                        "return sixphase.js.Promise.all(List.of());", "sixphase.js.Promise -all")))
        .isInstanceOf(Forbidden.class)
        .hasMessage(
            "Probe.java:3: Promise.all is not allowed. This exercise asks you to do without that built-in.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          class Count { int n; } return new Count(); => false
          return LIMIT; } static final int LIMIT = 5; { => false
          return n; } int n; { => true
          return n; } static int n; { => true
          class Shared { static final List<String> ALL = new ArrayList<>(); } return Shared.ALL; => true
          enum Tally { ONE; int n; } return Tally.ONE; => true
          """)
  void onlyAFieldThatOutlastsACallIsMemory(String body, boolean canRemember) {
    assertThat(admit(body).canRemember()).isEqualTo(canRemember);
  }

  private static Sandbox admit(String body, String... bans) {
    return admit(compile(COMPILER, body), bans);
  }

  private static Compiled compile(Compiler compiler, String body) {
    String source =
        """
        package course; import java.time.*; import java.util.*; import java.util.concurrent.atomic.*;
        import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; public class Probe implements Supplier<Object> {
        public Object get() { %s } }
        """
            .formatted(body);
    return compiler.compile("course.Probe", List.of(new SourceFile("course/Probe.java", source)));
  }

  private static Sandbox admit(Compiled compiled, String... bans) {
    assertThat(compiled).isInstanceOf(Compiled.Classes.class);
    return Sandbox.admit(
        "course.Probe",
        ((Compiled.Classes) compiled)::find,
        List.of(bans),
        UnaryOperator.identity(),
        SandboxTest.class.getClassLoader());
  }

  private static String call(Sandbox sandbox) {
    Meter.reset();
    Supplier<?> probe = (Supplier<?>) ReflectionSupport.newInstance(sandbox.load());
    List<Object> result = new ArrayList<>();
    new NodeLoop(new VirtualHost(), new Limits(20_000, 1)).run(() -> result.add(probe.get()));
    return String.valueOf(result.get(0));
  }
}
