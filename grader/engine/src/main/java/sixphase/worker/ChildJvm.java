package sixphase.worker;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The command for a JVM that runs students' code: a grader's worker, or the checker of watch. */
public final class ChildJvm {
  private static final String ARCHIVE_OPTION = "-XX:SharedArchiveFile=";
  private static final List<String> OPTIONS =
      List.of(
          "-Xmx384m",
          // Nearly all that a run allocates dies with it, and each submission brings new classes.
          "-Xms256m",
          "-Xmn128m",
          "-XX:MetaspaceSize=96m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          // Constant identity hashes give hash tables the same order in every run.
          "-XX:+UnlockExperimentalVMOptions",
          "-XX:hashCode=2",
          // The JVM's own messages must stay out of the result channel, and its files out of /tmp.
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:-UsePerfData");

  private ChildJvm() {}

  /** {@code java} and its options, for the caller to add a class path and a class to. */
  public static List<String> command() {
    List<String> command = new ArrayList<>(List.of(java().toString()));
    command.addAll(OPTIONS);
    classArchive().ifPresent(archive -> command.add(ARCHIVE_OPTION + archive));
    return command;
  }

  static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /** The archive of loaded classes that the launcher gave this JVM. It halves a start. */
  static Optional<Path> classArchive() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith(ARCHIVE_OPTION))
        .map(option -> Path.of(option.substring(ARCHIVE_OPTION.length())).toAbsolutePath())
        .findFirst();
  }
}
