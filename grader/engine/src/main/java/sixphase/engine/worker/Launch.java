package sixphase.engine.worker;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sixphase.engine.jvm.ChildJvm;
import sixphase.engine.jvm.JvmFlags;
import sixphase.kit.manifest.CourseClasses;

/** How a worker's JVM is started. */
public final class Launch {
  /** Windows needs the first two to start a JVM; the others say how file names are encoded. */
  private static final Set<String> KEPT_VARIABLES =
      Set.of("SystemRoot", "SYSTEMROOT", "LANG", "LC_ALL", "LC_CTYPE", "PATH");

  private final List<String> command = new ArrayList<>();
  private final Path scratch;
  private final Bubblewrap bubblewrap;

  /** Workers write only in {@code scratch}, and under bubblewrap not even there. */
  public Launch(Path scratch, CourseClasses classes, Class<?> main, List<String> moreFlags)
      throws IOException, InterruptedException {
    this.scratch = Files.createDirectories(scratch).toAbsolutePath();
    List<Path> needed = new ArrayList<>(JvmFlags.classPath());
    needed.add(Path.of(System.getProperty("java.home")));
    JvmFlags.classArchive().ifPresent(needed::add);
    classes.folder().ifPresent(needed::add);
    bubblewrap = Bubblewrap.tryWith(JvmFlags.java(), needed);
    command.addAll(bubblewrap.prefix());
    List<String> flags = new ArrayList<>(moreFlags);
    flags.add("-Djava.io.tmpdir=" + (usesBubblewrap() ? "/tmp" : this.scratch));
    command.addAll(JvmFlags.STUDENTS_CODE.command(main, flags));
  }

  boolean usesBubblewrap() {
    return !bubblewrap.prefix().isEmpty();
  }

  Optional<String> whyBubblewrapIsBlocked() {
    return bubblewrap.whyBlocked();
  }

  Path log() {
    return scratch.resolve("workers.log");
  }

  public <J, R> ChildJvm<J, R> start(Class<R> replyType) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().keySet().retainAll(KEPT_VARIABLES);
    return ChildJvm.start(builder.redirectError(Redirect.appendTo(log().toFile())), replyType);
  }
}
