package sixphase.intake;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixphase.compile.SourceFile;
import sixphase.compile.Sources;
import sixphase.compile.Unit;
import sixphase.manifest.Exercise;

/** Decides which file is the answer to an exercise, and says when that was a guess. */
record Chooser(Sources sources, Exercise exercise) {
  private static final Pattern SET_ASIDE =
      Pattern.compile("(?i)(?<![a-z])(old|backup|bak|copy|orig|original|draft|tmp)(?![a-z])");
  private static final Pattern COPY_NUMBER = Pattern.compile("(\\d{1,9})\\)?\\.[A-Za-z.]+$");

  Choice choose() {
    List<SourceFile> files = sources.candidates(exercise);
    if (files.isEmpty()) {
      return new Choice(null, whyMissing());
    }
    files = preferring(files, file -> !Names.isInBuildOutput(file.path()));
    files = preferring(files, file -> !isStarter(file));
    List<SourceFile> ranked = files.stream().sorted(likeliestFirst()).toList();
    SourceFile chosen = ranked.get(0);
    Unit unit = sources.unit(exercise, chosen);
    List<String> rivals =
        ranked.stream()
            .filter(file -> !Sources.sameCode(file, chosen))
            .map(SourceFile::path)
            .toList();
    if (rivals.isEmpty()) {
      return new Choice(unit, null);
    }
    return new Choice(
        unit,
        "Different files declare %s. Graded %s, not %s."
            .formatted(exercise.simpleName(), Names.shortened(chosen.path()), Names.some(rivals)));
  }

  private static List<SourceFile> preferring(List<SourceFile> files, Predicate<SourceFile> better) {
    return files.stream().anyMatch(better) ? files.stream().filter(better).toList() : files;
  }

  private boolean isStarter(SourceFile file) {
    return file.text().contains("new NotStarted(") && !file.text().contains("return ");
  }

  /** The file that the student's own build compiles comes first, then the latest download. */
  private Comparator<SourceFile> likeliestFirst() {
    return Comparator.comparing((SourceFile file) -> SET_ASIDE.matcher(file.path()).find())
        .thenComparing(file -> !file.path().endsWith("src/main/java/" + exercise.sourcePath()))
        .thenComparing(file -> !file.path().endsWith(exercise.sourcePath()))
        .thenComparingInt(file -> Names.parts(file.path()).size())
        .thenComparingInt(file -> -copyNumber(file))
        .thenComparing(SourceFile::path);
  }

  private static int copyNumber(SourceFile file) {
    Matcher number = COPY_NUMBER.matcher(file.fileName());
    return number.find() ? Integer.parseInt(number.group(1)) : 0;
  }

  private @Nullable String whyMissing() {
    String name = exercise.simpleName();
    Pattern named = Pattern.compile("(?i)" + name + "[^a-z].*");
    for (SourceFile file : sources.own()) {
      if (named.matcher(file.fileName()).matches() || file.text().contains(name + "Contract")) {
        String path = Names.shortened(file.path());
        return file.text().indexOf('\0') >= 0
            ? path + " is not UTF-8 text. Save it as UTF-8."
            : path + " declares no class called " + name + ".";
      }
    }
    return null;
  }
}
