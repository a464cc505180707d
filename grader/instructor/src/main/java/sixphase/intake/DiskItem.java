package sixphase.intake;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An item on disk. */
record DiskItem(Path path, String name, Kind kind) implements Item {
  static DiskItem of(Path path, String name) throws IOException {
    BasicFileAttributes is = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    // A Windows junction is both a directory and "other", and so are folders in cloud storage.
    boolean junction = is.isOther() && is.isDirectory() && !path.toRealPath().equals(path);
    if (is.isSymbolicLink() || junction) {
      return new DiskItem(path, name, Kind.LINK);
    }
    return new DiskItem(
        path, name, is.isDirectory() ? Kind.FOLDER : is.isRegularFile() ? Kind.FILE : Kind.SPECIAL);
  }

  @Override
  public List<Item> children() throws IOException {
    List<Item> children = new ArrayList<>();
    try (Stream<Path> paths = Files.list(path)) {
      for (Path child : paths.limit(Limits.ENTRIES + 1).sorted().toList()) {
        children.add(of(child, path.relativize(child).toString()));
      }
    }
    if (children.size() > Limits.ENTRIES) {
      throw Refusal.tooManyEntries();
    }
    return children;
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path, NOFOLLOW_LINKS);
  }
}
