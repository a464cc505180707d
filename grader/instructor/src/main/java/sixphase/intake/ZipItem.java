package sixphase.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/**
 * An item in a zip.
 *
 * @param entries a file's one entry, or all those below a folder
 * @param depth how many parts of their paths lead here
 */
record ZipItem(ZipFile zip, String name, Kind kind, List<ZipArchiveEntry> entries, int depth)
    implements Item {

  static ZipItem root(ZipFile zip, String name) {
    return new ZipItem(zip, name, Kind.FOLDER, Collections.list(zip.getEntries()), 0);
  }

  @Override
  public List<Item> children() {
    List<Item> children = new ArrayList<>();
    Map<String, List<ZipArchiveEntry>> folders = new TreeMap<>();
    for (ZipArchiveEntry entry : entries) {
      List<String> parts = Names.parts(entry.getName());
      if (parts.size() <= depth) {
        continue;
      }
      String child = parts.get(depth);
      if (parts.size() > depth + 1 || entry.isDirectory() || entry.getName().endsWith("\\")) {
        folders.computeIfAbsent(child, key -> new ArrayList<>()).add(entry);
      } else {
        children.add(new ZipItem(zip, child, kindOf(entry), List.of(entry), depth + 1));
      }
    }
    folders.forEach(
        (child, below) -> children.add(new ZipItem(zip, child, Kind.FOLDER, below, depth + 1)));
    children.sort((one, other) -> one.name().compareTo(other.name()));
    return children;
  }

  @Override
  public InputStream open() throws IOException {
    ZipArchiveEntry entry = entries.get(0);
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new Unreadable("it is protected by a password");
    }
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .setCountThreshold(-1)
        .get();
  }

  private static Kind kindOf(ZipArchiveEntry entry) {
    return switch (entry.getUnixMode() & UnixStat.FILE_TYPE_FLAG) {
      case 0, UnixStat.FILE_FLAG -> Kind.FILE;
      case UnixStat.LINK_FLAG -> Kind.LINK;
      // Some writers fill the field with ones.
      case UnixStat.FILE_TYPE_FLAG -> Kind.FILE;
      default -> Kind.SPECIAL;
    };
  }
}
