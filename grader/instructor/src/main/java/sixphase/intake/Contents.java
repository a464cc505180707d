package sixphase.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sixphase.compile.SourceFile;
import sixphase.compile.Sources;
import sixphase.manifest.Course;
import sixphase.manifest.Exercise;

/** What one submission holds. */
public final class Contents {
  private static final Pattern NO_ANSWER =
      Pattern.compile("(^|/)src/test/|Tests?\\.java$|(package|module)-info\\.java$");

  private final Sources sources;
  private final List<SourceFile> files;
  private final List<String> flags;
  private final @Nullable String refusal;

  private Contents(List<SourceFile> all, List<String> flags, @Nullable String refusal) {
    this.sources = new Sources(all);
    this.files =
        sources.own().stream()
            .filter(file -> !NO_ANSWER.matcher(file.path()).find())
            .sorted(Comparator.comparing(SourceFile::path))
            .toList();
    this.flags = List.copyOf(flags);
    this.refusal = refusal;
  }

  static Contents of(List<SourceFile> files, List<String> flags) {
    return new Contents(files, flags, null);
  }

  static Contents refused(String refusal, List<String> flags) {
    return new Contents(List.of(), flags, refusal);
  }

  /** The student's own Java files, by path: no tests, and no copies of the loop or a contract. */
  public List<SourceFile> files() {
    return files;
  }

  /** What the instructor and the student should know about the submission as a whole. */
  public List<String> flags() {
    Set<String> used =
        sources.reachedBy(Course.get().exercises()).stream()
            .map(SourceFile::text)
            .collect(Collectors.toSet());
    List<String> unused =
        files.stream()
            .filter(file -> !used.contains(file.text()) && !Names.isInBuildOutput(file.path()))
            .map(SourceFile::path)
            .toList();
    List<String> all = new ArrayList<>(flags);
    if (!unused.isEmpty()) {
      all.add(
          "Not graded, as no exercise's class is in it or uses it: " + Names.some(unused) + ".");
    }
    return List.copyOf(all);
  }

  /** Why nothing of the submission can be graded, if that is so. */
  public @Nullable String refusal() {
    return refusal;
  }

  public Choice choose(Exercise exercise) {
    return new Chooser(sources, exercise).choose();
  }
}
