package sixphase.intake;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import sixphase.cli.UserError;
import sixphase.manifest.Course;

/** Finds the submissions in what an instructor points at. */
public final class Intake {
  private static final Set<String> PROJECT_FOLDERS = Set.of("src", "exercises", "course");
  private static final String USE_ONE = " looks like one submission, not a class. Add --one.";

  private final Path path;
  private final List<Layout> layouts;
  private final List<String> notes = new ArrayList<>();
  private Closeable download = () -> {};
  private boolean zipped;

  private Intake(Path path, ZoneId zone) {
    this.path = path;
    this.layouts =
        List.of(
            new Gradescope(),
            new Moodle(),
            new Brightspace(zone),
            new Blackboard(zone),
            new Canvas());
  }

  /**
   * A folder of folders or archives, or an LMS download, zipped or unpacked.
   *
   * @param zone for the times in Blackboard's and Brightspace's names, which have none
   */
  public static Batch ofClass(Path path, ZoneId zone) {
    Intake intake = new Intake(path, zone);
    try {
      DiskItem top = existing(path);
      return intake.read(top.isFolder() ? top : intake.openZip(top));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(intake.download);
      throw e instanceof IOException io ? new UncheckedIOException(io) : (RuntimeException) e;
    }
  }

  /** A folder, an archive or a Java file that is one student's work. */
  public static Batch ofOne(Path path) {
    try {
      Pile pile = new Pile();
      addByName(existing(path), pile);
      return new Batch("one submission", pile.submissions(), List.of(), () -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The user named this path, so it is followed if it is a link. */
  private static DiskItem existing(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new UserError(path + " does not exist.");
    }
    Path name = path.toAbsolutePath().normalize().getFileName();
    return DiskItem.of(path.toRealPath(), Objects.toString(name, "submission"));
  }

  private Item openZip(DiskItem file) {
    if (Names.isJava(file.name())) {
      throw new UserError(path + USE_ONE);
    }
    String problem =
        " is not a folder or a whole zip. Download or unpack it again, or add --one if it is one"
            + " student's archive.";
    if (!file.isFile()) {
      throw new UserError(file.path() + problem);
    }
    try {
      ZipFile zip = ZipFile.builder().setPath(file.path()).get();
      download = zip;
      zipped = true;
      return ZipItem.root(zip, file.name());
    } catch (IOException e) {
      throw new UserError(file.path() + problem);
    }
  }

  private Batch read(Item folder) throws IOException {
    List<Item> items = contents(folder);
    Batch batch = fromLms(items);
    if (batch != null) {
      return batch;
    }
    if (isOneSubmission(items)) {
      throw new UserError(path + USE_ONE);
    }
    List<Item> students = items.stream().filter(Intake::mayBeAStudent).toList();
    if (students.isEmpty()) {
      throw new UserError(
          path + " holds no submissions: no folder, no archive and no LMS download.");
    }
    Item only = students.get(0);
    if (students.size() == 1 && only.isFolder() && isWrapper(only)) {
      items.stream().filter(item -> !mayBeAStudent(item)).forEach(this::noteStray);
      return read(only);
    }
    return finish("folders", items, new Pile());
  }

  /** A class's zip, or the folder that a download was unpacked in, often has one folder on top. */
  private boolean isWrapper(Item folder) throws IOException {
    boolean onTopOfAZip = zipped && folder instanceof ZipItem item && item.depth() == 1;
    return onTopOfAZip || fromLms(contents(folder), false) != null;
  }

  private @Nullable Batch fromLms(List<Item> items) throws IOException {
    return fromLms(items, true);
  }

  /** The first layout that explains at least half of the items. */
  private @Nullable Batch fromLms(List<Item> items, boolean keep) throws IOException {
    for (Layout layout : layouts) {
      Pile pile = new Pile();
      layout.sort(items, pile);
      long strangers = items.stream().filter(i -> mayBeAStudent(i) && !pile.isClaimed(i)).count();
      if (pile.students() > 0 && items.stream().filter(pile::isClaimed).count() >= strangers) {
        return keep
            ? finish(layout.name(), items, pile)
            : new Batch("", List.of(), notes, download);
      }
    }
    return null;
  }

  private Batch finish(String layout, List<Item> items, Pile pile) {
    boolean fromLms = pile.students() > 0;
    for (Item item : items.stream().filter(item -> !pile.isClaimed(item)).toList()) {
      if (!mayBeAStudent(item)) {
        noteStray(item);
        continue;
      }
      String id = addByName(item, pile);
      if (fromLms) {
        pile.flag(id, "%s is not named as %s names a submission.".formatted(item.name(), layout));
      }
    }
    return new Batch(layout, pile.submissions(), notes, download);
  }

  private void noteStray(Item item) {
    notes.add(
        Names.escapes(item.name())
            ? "The download holds paths that lead out of it. They were not read."
            : item.name() + " belongs to no student, so it was not graded.");
  }

  private static String addByName(Item item, Pile pile) {
    String name = item.name();
    String stem =
        item.isFolder() ? name : Names.withoutArchiveExtension(name).replaceFirst("\\.java$", "");
    String id = stem.isEmpty() ? name : stem;
    pile.add(Attempt.untimed(id, id), name, item);
    return id;
  }

  private static List<Item> contents(Item folder) throws IOException {
    return folder.children().stream().filter(item -> !Names.isLitter(item.name())).toList();
  }

  private static boolean mayBeAStudent(Item item) {
    String name = item.name();
    return !Names.escapes(name)
        && (!item.isFile() || Names.isArchive(name) || Names.isOtherArchive(name));
  }

  private static boolean isOneSubmission(List<Item> items) {
    List<String> students = items.stream().filter(Intake::mayBeAStudent).map(Item::name).toList();
    if (students.isEmpty()) {
      return items.stream().anyMatch(item -> Names.isJava(item.name()));
    }
    return students.stream().anyMatch(PROJECT_FOLDERS::contains)
        || students.stream().allMatch(Intake::namesAnExercise);
  }

  private static boolean namesAnExercise(String name) {
    return Course.get().exercises().stream()
        .anyMatch(exercise -> exercise.packageLeaf().equalsIgnoreCase(name.replace("-", "")));
  }
}
