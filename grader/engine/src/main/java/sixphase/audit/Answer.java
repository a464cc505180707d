package sixphase.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sixphase.cli.UserError;
import sixphase.compile.SourceFile;
import sixphase.compile.Sources;
import sixphase.compile.Unit;
import sixphase.manifest.Exercise;

/**
 * A model-written answer to an exercise, whose grade is known.
 *
 * @param breaks for a wrong answer, the rule that must catch it
 */
public record Answer(Exercise exercise, Kind kind, String name, String breaks, String source) {
  private static final Pattern BREAKS = Pattern.compile("^// Breaks ([a-z0-9-]+):");
  private static final Pattern EDIT =
      Pattern.compile("^<<<<\n(.*?)\n====\n(.*?)\n?>>>>$", Pattern.MULTILINE | Pattern.DOTALL);

  /** What its grade must be. */
  public enum Kind {
    STARTER,
    SOLUTION,
    RIGHT,
    WRONG,
    SHORTCUT
  }

  /** The starter, the solution and all that is under {@code grader/hidden/answers/ID}. */
  public static List<Answer> of(Exercise exercise, Path repository) throws IOException {
    String inModule = "/src/main/java/" + exercise.sourcePath();
    String solution = Files.readString(repository.resolve("solutions" + inModule));
    List<Answer> answers = new ArrayList<>();
    answers.add(
        new Answer(
            exercise,
            Kind.STARTER,
            "starter",
            "",
            Files.readString(repository.resolve("exercises" + inModule))));
    answers.add(new Answer(exercise, Kind.SOLUTION, "solution", "", solution));
    for (Kind kind : List.of(Kind.RIGHT, Kind.WRONG, Kind.SHORTCUT)) {
      String folderName = kind.name().toLowerCase(Locale.ROOT);
      Path folder =
          repository.resolve("grader/hidden/answers").resolve(exercise.id()).resolve(folderName);
      if (Files.isDirectory(folder)) {
        try (Stream<Path> files = Files.list(folder)) {
          for (Path file : files.sorted().toList()) {
            String text = Files.readString(file);
            Matcher breaks = BREAKS.matcher(text);
            String name =
                folderName + "/" + file.getFileName().toString().replaceFirst("\\.\\w+$", "");
            String source = file.toString().endsWith(".edit") ? edited(solution, text, file) : text;
            answers.add(
                new Answer(exercise, kind, name, breaks.find() ? breaks.group(1) : "", source));
          }
        }
      }
    }
    return answers;
  }

  public SourceFile file() {
    return new SourceFile(exercise.sourcePath(), source);
  }

  public Unit unit() {
    return new Sources(List.of(file())).unit(exercise, file());
  }

  /** Applies the replacements of an {@code .edit} file. Line breaks and spacing may differ. */
  private static String edited(String solution, String edits, Path file) {
    String source = solution;
    Matcher edit = EDIT.matcher(edits);
    while (edit.find()) {
      StringBuilder loosely = new StringBuilder();
      edit.group(1)
          .strip()
          .replaceAll("\\s", "")
          .chars()
          .forEach(
              c ->
                  loosely
                      .append(loosely.isEmpty() ? "" : "\\s*")
                      .append(Pattern.quote(Character.toString(c))));
      Pattern old = Pattern.compile(loosely.toString());
      long places = old.matcher(source).results().count();
      if (places != 1) {
        throw new UserError(
            file
                + ": \""
                + edit.group(1)
                + "\" must be in the solution once, but is there "
                + places
                + " times.");
      }
      source = old.matcher(source).replaceFirst(Matcher.quoteReplacement(edit.group(2)));
    }
    return source;
  }
}
