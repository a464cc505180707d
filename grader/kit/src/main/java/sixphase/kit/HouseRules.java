package sixphase.kit;

/**
 * What a real caller may do to any exercise. A {@link Twist} plays one of those things against a
 * scenario, whose author need not think of it. Tests inherit these names.
 */
public abstract class HouseRules {
  HouseRules() {}

  /** A change to a scenario's world that the page's rules have to survive. */
  public sealed interface Twist {
    /** The house rule that allows it, as the primer names it. */
    String houseRule();

    /** What is special about the run, as the end of a sentence that begins "In this run". */
    String inWords();

    /** Whether both let microtasks pass, and differ only in that this lets more pass. */
    default boolean outwaits(Twist other) {
      return false;
    }
  }

  /** A twist in which the same object also plays another scenario, which is not judged. */
  public sealed interface OtherCall extends Twist {
    Scenario<?> other();

    /** Whether it is still at work during the judged call. */
    boolean overlaps();

    /** How much longer a run may take for it. */
    default long horizon() {
      return other().horizon();
    }
  }

  /** What the values are that the student's code only passes on. */
  public enum Values implements Twist {
    NULL("every value is null"),
    SOME_NULL("every second value is null"),
    UNORDERED("the values are not Comparable, and all have one hash code"),
    EQUAL("the values are different objects, but all equal"),
    SAME("the same object comes again and again, and work that ends together shares a promise"),
    ALIKE("the values differ, but their toString does not"),
    ODD_TEXT("the values print with %, {, $ and \\ in them"),
    THROWABLE("the values happen to be exceptions, which nobody throws"),
    EMPTY_TEXT("every value is an empty string"),
    FALSE("every value is false"),
    ZERO("every value is 0"),
    EMPTY_OPTIONAL("every value is an empty Optional"),
    EMPTY_LIST("every value is an empty list"),
    PROMISE("the values happen to be promises, which never settle");

    private final String words;

    Values(String words) {
      this.words = words;
    }

    @Override
    public String houseRule() {
      return "any-value";
    }

    @Override
    public String inWords() {
      return words;
    }
  }

  /** What the caller hands in, while the results stay all different. */
  public enum Inputs implements Twist {
    NULL("every input is null"),
    SAME("every input is the same object"),
    BY_TURNS("two objects take turns as the input"),
    LIST_OF("the list comes from List.of, which throws when asked about null"),
    ARRAY_LIST("the list is an ArrayList, which the caller still needs"),
    LINKED_LIST("the list is a linked one, and may hold null");

    private final String words;

    Inputs(String words) {
      this.words = words;
    }

    @Override
    public String houseRule() {
      return "any-value";
    }

    @Override
    public String inWords() {
      return words;
    }
  }

  /** What the work's errors and the reasons of aborts are. */
  public enum Failures implements Twist {
    WITH_CAUSE("every error and reason has a cause"),
    ODD_MESSAGE("every error and reason has %, {, $ and \\ in its message"),
    ABORT_ERROR("every error and reason is an AbortError of the caller's or the work's own"),
    TIMEOUT_ERROR("every error and reason is a TimeoutError of the caller's or the work's own"),
    AGGREGATE_ERROR("every error and reason is an AggregateError"),
    EMPTY_AGGREGATE("every error and reason is an AggregateError that holds no errors"),
    SYSTEM_ERROR("every error and reason is a SystemError with the code ECONNRESET"),
    ILLEGAL_STATE("every error and reason is an IllegalStateException with no message"),
    ILLEGAL_ARGUMENT("every error and reason is an IllegalArgumentException with no message"),
    NULL_POINTER("every error and reason is a NullPointerException with no message"),
    NO_SUCH_ELEMENT("every error and reason is a NoSuchElementException with no message"),
    OUT_OF_BOUNDS("every error and reason is an ArrayIndexOutOfBoundsException with no message"),
    CLASS_CAST("every error and reason is a ClassCastException with no message"),
    UNSUPPORTED("every error and reason is an UnsupportedOperationException with no message"),
    CANCELLATION("every error and reason is a CancellationException with no message"),
    CONCURRENT_MODIFICATION(
        "every error and reason is a ConcurrentModificationException with no message"),
    COMPLETION("every error and reason is a CompletionException with a cause"),
    TYPE_ERROR("every error and reason is a TypeError"),
    BARE("every error and reason is a plain RuntimeException with no message"),
    NAMELESS("every error and reason is of an anonymous class, and its message is empty"),
    MIXED("errors of two classes take turns"),
    ECHO("work that fails after its signal was aborted does so with the signal's reason"),
    SHARED("all tasks that fail do so with one and the same error");

    private final String words;

    Failures(String words) {
      this.words = words;
    }

    @Override
    public String houseRule() {
      return "any-error";
    }

    @Override
    public String inWords() {
      return words;
    }
  }

  /** Where the scenario begins, some time after the student's object was made. */
  public enum CalledFrom implements Twist {
    IO("an I/O callback"),
    TIMER("a timer"),
    MICROTASK("a microtask"),
    TICK("a nextTick callback"),
    IMMEDIATE("an immediate"),
    CLOSE_CALLBACK("a close callback"),
    OLD_PROCESS("a process that has been running for two months"),
    NESTED_TIMER("the seventh of a chain of timers, each set by the one before"),
    FRAME("an animation frame callback"),
    IDLE_CALLBACK("an idle callback");

    private final String place;

    CalledFrom(String place) {
      this.place = place;
    }

    @Override
    public String houseRule() {
      return "any-moment";
    }

    @Override
    public String inWords() {
      return "the call comes from " + place + ", and times count from there";
    }
  }

  /**
   * Another scenario is played on the same object, and is not judged. A run may have several.
   *
   * @param ms when the other begins; below 0, it comes first
   * @param sharesSignal whether it is given the first one's signal instead of its own
   */
  public record SecondCall(Scenario<?> other, int ms, boolean sharesSignal) implements OtherCall {
    @Override
    public boolean overlaps() {
      return -ms < other.horizon();
    }

    @Override
    public long horizon() {
      return Math.abs((long) ms) + other.horizon();
    }

    @Override
    public String houseRule() {
      return "called-again";
    }

    @Override
    public String inWords() {
      String when = ms < 0 ? -ms + " ms earlier" : ms > 0 ? ms + " ms later" : "straight away";
      return "the same object is also called " + when + (sharesSignal ? ", with one signal" : "");
    }
  }

  /**
   * The scenario begins inside the first function that a call in another scenario was given. With
   * several, each begins inside the one before.
   */
  public record CalledInside(Scenario<?> other) implements OtherCall {
    @Override
    public boolean overlaps() {
      return true;
    }

    @Override
    public String houseRule() {
      return "from-inside";
    }

    @Override
    public String inWords() {
      return "the call comes from inside another call of the same object";
    }
  }

  /** Another scenario has been played many times on the same object, one after the other. */
  public record EarlierCalls(Scenario<?> other, int times) implements OtherCall {
    @Override
    public long horizon() {
      return times * other.horizon();
    }

    @Override
    public boolean overlaps() {
      return false;
    }

    @Override
    public String houseRule() {
      return "called-again";
    }

    @Override
    public String inWords() {
      return "the same object has been called " + times + " times before";
    }
  }

  /**
   * Another scenario has been played before, and its call had the very same functions and lists.
   *
   * @param except the place of one argument that was different, from 1, or 0 for none
   */
  public record SameArguments(Scenario<?> other, int except) implements OtherCall {
    public SameArguments(Scenario<?> other) {
      this(other, 0);
    }

    @Override
    public boolean overlaps() {
      return false;
    }

    @Override
    public String houseRule() {
      return "called-again";
    }

    @Override
    public String inWords() {
      return "the same object has been called before, with the very same functions and lists"
          + (except == 0 ? "" : ", except for argument " + except);
    }
  }

  /**
   * What is due in one millisecond happens in one macrotask.
   *
   * @param microtasks how many pass between one thing and the next
   */
  public record SameMacrotask(int microtasks, boolean reversed) implements Twist {
    @Override
    public String houseRule() {
      return "any-moment";
    }

    @Override
    public String inWords() {
      return "the things of one millisecond happen in one macrotask, "
          + Text.count(microtasks, "microtask")
          + " apart";
    }

    @Override
    public boolean outwaits(Twist other) {
      return other instanceof SameMacrotask sooner
          && sooner.reversed == reversed
          && sooner.microtasks > 0
          && sooner.microtasks < microtasks;
    }
  }

  /**
   * Something that {@link Stage#mayHappen may happen} at any moment does.
   *
   * @param event what it follows
   * @param microtasks how many pass in between; with 0, it happens before control returns. Or
   *     {@link #NEXT_MACROTASK}
   */
  public record Interruption(String what, String event, int microtasks) implements Twist {
    /** It happens in a later macrotask of the same millisecond. */
    public static final int NEXT_MACROTASK = -1;

    @Override
    public String houseRule() {
      return microtasks == 0 ? "from-inside" : "any-moment";
    }

    @Override
    public String inWords() {
      return switch (microtasks) {
        case 0 -> "%s right at \"%s\"".formatted(what, event);
        case NEXT_MACROTASK -> "%s in the macrotask after \"%s\"".formatted(what, event);
        default -> "%s %s after \"%s\"".formatted(what, Text.count(microtasks, "microtask"), event);
      };
    }

    @Override
    public boolean outwaits(Twist other) {
      return other instanceof Interruption sooner
          && sooner.microtasks > 0
          && sooner.microtasks < microtasks
          && sooner.what.equals(what)
          && sooner.event.equals(event);
    }
  }
}
