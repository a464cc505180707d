package sixphase.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Canvas's gradebook export. Canvas takes every cell of an import as a change, so only the graded
 * students and the one assignment are written.
 */
final class CanvasGradebook implements Form {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*?)\\h*\\(\\d+\\)");
  private static final String POINTS_POSSIBLE = "pointspossible";

  private final Sheet sheet;
  private final Row header;
  private final int column;
  private final @Nullable Row points;
  private final OptionalDouble maximum;

  CanvasGradebook(Sheet sheet, @Nullable String wanted) {
    this.sheet = sheet;
    header = sheet.header();
    column = assignment(wanted);
    points = sheet.rows().stream().filter(r -> r.has(POINTS_POSSIBLE)).findFirst().orElse(null);
    maximum = points == null ? OptionalDouble.empty() : sheet.maximum(points, column);
  }

  static boolean fits(Sheet sheet) {
    Row header = sheet.header();
    return header.has("student|lastname")
        && header.has("id")
        && header.has("section")
        && (header.has("sisloginid|sisuserid")
            || sheet.rows().stream().anyMatch(row -> row.has(POINTS_POSSIBLE))
            || header.cells().stream().anyMatch(ASSIGNMENT.asMatchPredicate()));
  }

  private int assignment(@Nullable String wanted) {
    List<Integer> all =
        IntStream.range(0, header.cells().size())
            .filter(i -> ASSIGNMENT.matcher(header.get(i)).matches())
            .filter(i -> !header.get(i).matches("(?s).*(Current|Final) (Score|Points|Grade).*"))
            .boxed()
            .toList();
    List<Integer> fitting =
        wanted == null
            ? all
            : IntStream.range(0, header.cells().size())
                .filter(i -> !identity().contains(i) && isCalled(header.get(i), wanted.strip()))
                .boxed()
                .toList();
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    String problem =
        wanted == null
            ? "say with --column which assignment to fill in"
            : (fitting.isEmpty() ? "no" : "more than one") + " column is called \"" + wanted + "\"";
    String choices =
        all.isEmpty()
            ? "It has none: create the assignment in Canvas and export again"
            : "There are: " + String.join(", ", all.stream().map(header::get).toList());
    throw sheet.mistake(header, problem + ". " + choices);
  }

  private static boolean isCalled(String title, String wanted) {
    return title.equalsIgnoreCase(wanted)
        || ASSIGNMENT.matcher(title).replaceFirst("$1").equalsIgnoreCase(wanted);
  }

  /** The leading columns, in the order that Canvas insists on. */
  private List<Integer> identity() {
    return List.of(
            "student",
            "lastname",
            "firstname",
            "id",
            "sisuserid",
            "sisloginid",
            "integrationid",
            "rootaccount",
            "section")
        .stream()
        .filter(header::has)
        .map(header::column)
        .toList();
  }

  @Override
  public String fileName() {
    return "canvas-gradebook.csv";
  }

  @Override
  public List<Row> students() {
    List<Integer> identity = identity();
    return sheet.rows().stream()
        .filter(row -> !row.equals(points))
        .filter(row -> identity.stream().anyMatch(i -> !row.get(i).isEmpty()))
        .toList();
  }

  @Override
  public List<Integer> idColumns() {
    return identity().stream().filter(i -> Row.plain(header.get(i)).endsWith("id")).toList();
  }

  @Override
  public String existing(Row student) {
    return student.get(column);
  }

  /** Excused, or not assigned this work. */
  @Override
  public boolean isLocked(Row student) {
    return existing(student).matches("(?i)EX|N/A");
  }

  @Override
  public OptionalDouble maximum(Row student) {
    return maximum;
  }

  @Override
  public List<List<String>> write(Map<Row, Mark> marks, List<String> notes) {
    List<Integer> identity = identity();
    List<List<String>> rows = new ArrayList<>(List.of(line(identity, header, existing(header))));
    if (points != null && maximum.isPresent()) {
      rows.add(line(identity, points, Gradebook.number(maximum.getAsDouble())));
    } else {
      notes.add("The column has no Points Possible, so the scores are not scaled.");
    }
    marks.forEach((student, mark) -> rows.add(line(identity, student, mark.score())));
    return rows;
  }

  private static List<String> line(List<Integer> identity, Row row, String last) {
    List<String> cells = new ArrayList<>(identity.stream().map(row::get).toList());
    cells.add(last);
    return cells;
  }
}
