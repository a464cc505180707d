package sixphase.engine.jvm;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** How each kind of child JVM is started. */
public enum JvmFlags {
  /** For a grader's worker, and the checker of check and watch. */
  STUDENTS_CODE(
      "-Xmx384m",
      // Nearly all that a run allocates dies with it, so much of the heap is for young objects.
      "-Xms192m",
      "-Xmn96m",
      // Large pages make that a fifth cheaper on a virtual machine. Only Linux knows the flag.
      "-XX:+UseTransparentHugePages",
      // Constant identity hashes give hash tables the same order in every run.
      "-XX:+UnlockExperimentalVMOptions",
      "-XX:hashCode=2",
      // From Java 21, await is then a continuation and needs no thread.
      "--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED",
      // No result may depend on where the machine stands.
      "-Duser.language=en",
      "-Duser.country=US",
      "-Duser.timezone=UTC",
      "-Dfile.encoding=UTF-8"),

  /** For trace, once it has a JavaScript engine to add to the class path. */
  JAVASCRIPT(
      "-Xmx300m",
      "-Xmn48m",
      "--enable-native-access=ALL-UNNAMED",
      // The engine uses Unsafe, of which Java 24 and later would warn in every run.
      "--sun-misc-unsafe-memory-access=allow"),

  JAVAC("-Xmx256m", "-Xms96m", "-Xmn64m");

  private static final String ARCHIVE = "sixphase.archive";
  private static final List<String> SHARED =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:MetaspaceSize=96m",
          // The JVM's own messages must stay out of the replies, and its files out of /tmp.
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:-UsePerfData");

  /**
   * These turn on the optimising compiler. It must not bet on the classes that it has seen, since
   * the next submission brings others.
   */
  public static final List<String> FOR_A_LONG_RUN =
      List.of(
          "-XX:TieredStopAtLevel=4",
          "-XX:-UseTypeProfile",
          "-XX:PerBytecodeTrapLimit=0",
          // With less inlining it compiles in half the time.
          "-XX:MaxInlineLevel=5",
          "-XX:FreqInlineSize=60",
          "-XX:InlineSmallCode=600",
          // Most of a student's methods are gone before they are called this often.
          "-XX:Tier3InvocationThreshold=2000",
          "-XX:Tier3MinInvocationThreshold=1000",
          "-XX:Tier3CompileThreshold=15000",
          "-XX:Tier4InvocationThreshold=30000",
          "-XX:Tier4MinInvocationThreshold=4000",
          "-XX:Tier4CompileThreshold=90000",
          "-Xms256m",
          "-Xmn144m");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> flags;

  JvmFlags(String... flags) {
    this.flags = List.of(flags);
  }

  /** The command that runs a class of this JVM's class path. Arguments may be added to it. */
  public List<String> command(Class<?> main) {
    return command(main, List.of());
  }

  /** The same, with flags that win over the usual ones. */
  public List<String> command(Class<?> main, List<String> moreFlags) {
    List<String> command = javaWithFlags();
    classArchive()
        .ifPresent(
            archive ->
                command.addAll(
                    List.of("-XX:SharedArchiveFile=" + archive, "-D" + ARCHIVE + "=" + archive)));
    command.addAll(moreFlags);
    command.add("-cp");
    command.add(
        classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    command.add(main.getName());
    return command;
  }

  /** The start of a command, for a caller that has a class path of its own. */
  public List<String> javaWithFlags() {
    List<String> command = new ArrayList<>(List.of(java().toString()));
    command.addAll(SHARED);
    command.addAll(flags);
    return command;
  }

  public static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  public static List<Path> classPath() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath().normalize())
        .toList();
  }

  /** The archive of loaded classes that the launcher gave this JVM. It shortens a start. */
  public static Optional<Path> classArchive() {
    return Optional.ofNullable(System.getProperty(ARCHIVE))
        .map(path -> Path.of(path).toAbsolutePath());
  }
}
