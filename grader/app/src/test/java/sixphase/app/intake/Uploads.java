package sixphase.app.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.lang3.ArrayUtils;

/** Files by path. Each method returns a changed copy. */
record Uploads(Map<String, byte[]> files) {
  static final Uploads NONE = new Uploads(Map.of());

  static Uploads under(Path folder) throws IOException {
    Uploads all = NONE;
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        all =
            all.with(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return all;
  }

  Uploads with(String path, String text) {
    return with(new Uploads(Map.of(path, text.getBytes(UTF_8))));
  }

  Uploads with(Uploads more) {
    Map<String, byte[]> all = new TreeMap<>(files);
    all.putAll(more.files());
    return new Uploads(all);
  }

  Uploads renamed(UnaryOperator<String> change) {
    Map<String, byte[]> all = new TreeMap<>();
    new TreeMap<>(files).forEach((path, bytes) -> all.put(change.apply(path), bytes));
    return new Uploads(all);
  }

  Uploads behind(String prefix) {
    return renamed(path -> prefix + path);
  }

  Uploads loose() {
    return renamed(path -> path.substring(path.lastIndexOf('/') + 1));
  }

  Uploads edited(UnaryOperator<String> change) {
    return recoded(bytes -> change.apply(new String(bytes, UTF_8)).getBytes(UTF_8));
  }

  Uploads endingIn(byte[] end) {
    return recoded(bytes -> ArrayUtils.addAll(bytes, end));
  }

  private Uploads recoded(UnaryOperator<byte[]> change) {
    Map<String, byte[]> all = new TreeMap<>(files);
    all.replaceAll((path, bytes) -> change.apply(bytes));
    return new Uploads(all);
  }

  Uploads zipped(String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putArchiveEntry(new ZipArchiveEntry(file.getKey()));
        zip.write(file.getValue());
        zip.closeArchiveEntry();
      }
    }
    return new Uploads(Map.of(name, bytes.toByteArray()));
  }

  Uploads tarred(String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(file.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    }
    return new Uploads(Map.of(name, bytes.toByteArray()));
  }

  Path writeTo(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }
}
