package sixphase.kit;

/** A failed expectation about a {@link Run}. It explains itself, and has no stack trace. */
public final class BrokenRule extends AssertionError {
  private static final int MAX_SENTENCE = 1_500;

  private final transient Run run;
  private final transient Timeline.Mark mark;
  private final String sentence;
  private final String assertion;

  BrokenRule(Run run, Timeline.Mark mark, String sentence, String assertion) {
    this.run = run;
    this.mark = mark;
    this.sentence = sentence;
    this.assertion = assertion;
  }

  public Run run() {
    return run;
  }

  /** What went wrong. */
  public String sentence() {
    return Text.printable(
        sentence.length() > MAX_SENTENCE ? sentence.substring(0, MAX_SENTENCE) + "..." : sentence);
  }

  /**
   * What happened, with the moment marked, and what the code printed. It is empty if there is
   * nothing to add to the sentence.
   */
  public String timeline() {
    String timeline = Timeline.draw(run.moments(), mark, sentence);
    if (run.printed().isEmpty()) {
      return timeline;
    }
    String printed = "Your code printed:\n" + Text.printable(run.printed()).indent(2);
    return timeline.isEmpty() ? printed : timeline + "\n" + printed;
  }

  /** A Jupiter test that fails in the same way, to paste among the visible tests. */
  public String asTest(String methodName) {
    return """
        @Test
        void %s() {
          var scenario = %s;

          assertThat(run(scenario))%s;
        }
        """
        .formatted(methodName, JavaSource.of(run.scenario(), "  "), assertion);
  }

  @Override
  public String getMessage() {
    String timeline = timeline();
    return timeline.isEmpty() ? sentence() : sentence() + "\n\n" + timeline;
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It touches no state.
  public Throwable fillInStackTrace() {
    return this;
  }
}
