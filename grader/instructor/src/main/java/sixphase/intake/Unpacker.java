package sixphase.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import sixphase.compile.SourceFile;
import sixphase.compile.Sources;

/** Collects the Java files of one submission, in memory and within the {@link Limits}. */
final class Unpacker {
  private static final int SIGNATURE_BYTES = 512;

  private final List<SourceFile> sources = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> unreadable = new ArrayList<>();
  private int entries;
  private int nesting;
  private long unpackedBytes;
  private long sourceBytes;

  /**
   * One thing that a student handed in.
   *
   * @param path what messages call it; empty for a folder that is the whole submission
   */
  record Upload(String path, Item item) {}

  private Unpacker() {}

  static Contents unpack(List<Upload> uploads, List<String> layoutFlags) {
    Unpacker found = new Unpacker();
    try {
      for (Upload upload : uploads) {
        found.visit(upload.path(), upload.item());
      }
    } catch (Refusal refusal) {
      return Contents.refused("Refused: " + refusal.getMessage() + ".", layoutFlags);
    }
    List<String> flags = new ArrayList<>(layoutFlags);
    if (!found.unreadable.isEmpty()) {
      String problem = "Could not read " + Names.some(found.unreadable) + ".";
      if (found.sources.isEmpty()) {
        return Contents.refused(problem, flags);
      }
      flags.add(problem);
    } else if (found.sources.isEmpty()) {
      flags.add(
          found.others.isEmpty()
              ? "The submission is empty."
              : "The submission has no Java file, only " + Names.some(found.others) + ".");
    }
    return Contents.of(found.sources, flags);
  }

  private void visit(String path, Item item) throws Refusal {
    admit(path, item.kind());
    try {
      if (item.isFile()) {
        file(path, item::open);
        return;
      }
      for (Item child : item.children()) {
        String childPath = path.isEmpty() ? child.name() : path + "/" + child.name();
        refuseEscape(childPath, List.of(child.name()));
        if (!Names.isLitter(child.name())) {
          visit(childPath, child);
        }
      }
    } catch (IOException | RuntimeException e) {
      couldNotRead(path.isEmpty() ? item.name() : path, e);
    }
  }

  private void admit(String path, Item.Kind kind) throws Refusal {
    if (++entries > Limits.ENTRIES) {
      throw Refusal.tooManyEntries();
    }
    if (path.length() > Limits.PATH_LENGTH) {
      throw new Refusal("a path is longer than " + Limits.PATH_LENGTH + " characters");
    }
    if (kind == Item.Kind.LINK) {
      throw new Refusal(Names.shortened(path) + " is a link; hand in the files themselves");
    }
    if (kind == Item.Kind.SPECIAL) {
      throw new Refusal(Names.shortened(path) + " is a device, pipe or socket, not a file");
    }
  }

  private static void refuseEscape(String path, List<String> parts) throws Refusal {
    if (parts.stream().anyMatch(Names::escapes)) {
      throw new Refusal("the path " + Names.shortened(path) + " leads out of its archive");
    }
  }

  /** Libraries wrap a refusal, and report damaged archives with unchecked exceptions too. */
  private void couldNotRead(String path, Exception error) throws Refusal {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal refusal) {
        throw refusal;
      }
    }
    String reason =
        error instanceof Unreadable
            ? error.getMessage()
            : error instanceof AccessDeniedException ? "no permission" : "damaged or incomplete";
    unreadable.add(path + " (" + reason + ")");
  }

  private void file(String path, IOSupplier<InputStream> opener) throws IOException {
    boolean built = Names.isInBuildOutput(path);
    if (Names.isJava(path)) {
      try (InputStream in = opener.get()) {
        source(path, in);
      }
    } else if (Names.isArchive(path) && !built) {
      if (nesting == Limits.NESTED_ARCHIVES) {
        throw new Refusal("archives are nested more than " + Limits.NESTED_ARCHIVES + " deep");
      }
      nesting++;
      try (InputStream in = opener.get()) {
        archive(path, in, true);
      } finally {
        nesting--;
      }
    } else if (Names.isOtherArchive(path) && !built) {
      throw new Unreadable("only zip and tar archives are read");
    } else {
      others.add(path);
    }
  }

  private void source(String path, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Limits.SOURCE_BYTES + 1);
    sourceBytes += bytes.length;
    if (bytes.length > Limits.SOURCE_BYTES) {
      throw Refusal.tooLarge(Names.shortened(path) + " is", Limits.SOURCE_BYTES);
    }
    if (sourceBytes > Limits.ALL_SOURCE_BYTES) {
      throw Refusal.tooLarge("its Java files add up to", Limits.ALL_SOURCE_BYTES);
    }
    if (sources.size() == Limits.SOURCES) {
      throw new Refusal("it holds more than " + Limits.SOURCES + " Java files");
    }
    sources.add(Sources.read(path, bytes));
  }

  /** Goes by the first bytes, since students rename one kind of archive to another. */
  private void archive(String path, InputStream raw, boolean mayBeCompressed) throws IOException {
    InputStream in = new BufferedInputStream(new Counted(raw));
    in.mark(SIGNATURE_BYTES);
    byte[] start = in.readNBytes(SIGNATURE_BYTES);
    in.reset();
    if (mayBeCompressed && GzipCompressorInputStream.matches(start, start.length)) {
      try (InputStream plain = new GzipCompressorInputStream(in)) {
        archive(path, plain, false);
      }
    } else if (mayBeCompressed && BZip2CompressorInputStream.matches(start, start.length)) {
      try (InputStream plain = new BZip2CompressorInputStream(in)) {
        archive(path, plain, false);
      }
    } else if (TarArchiveInputStream.matches(start, start.length)) {
      tar(path, in);
    } else if (Names.isJava(Names.withoutArchiveExtension(path)) && !mayBeCompressed) {
      source(Names.withoutArchiveExtension(path), in);
    } else {
      zip(path, in.readAllBytes());
    }
  }

  private void zip(String path, byte[] bytes) throws IOException {
    ZipBytes channel = new ZipBytes(bytes);
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get()) {
      channel.indexBytesLeft = Long.MAX_VALUE;
      ZipItem root = ZipItem.root(zip, path);
      if (root.entries().size() > Limits.ENTRIES) {
        throw Refusal.tooManyEntries();
      }
      visit(path, root);
    }
  }

  private void tar(String path, InputStream in) throws IOException {
    TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8");
    for (TarArchiveEntry entry = next(tar); entry != null; entry = next(tar)) {
      List<String> parts = Names.parts(entry.getName());
      String entryPath = path + "/" + String.join("/", parts);
      refuseEscape(entryPath, parts);
      boolean wanted = !entry.isDirectory() && parts.stream().noneMatch(Names::isLitter);
      admit(entryPath, wanted ? kindOf(entry) : Item.Kind.FOLDER);
      if (wanted) {
        try {
          file(entryPath, () -> CloseShieldInputStream.wrap(tar));
        } catch (IOException | RuntimeException e) {
          couldNotRead(entryPath, e);
        }
      }
    }
  }

  private TarArchiveEntry next(TarArchiveInputStream tar) throws IOException {
    return tar.getNextEntry();
  }

  private static Item.Kind kindOf(TarArchiveEntry entry) {
    if (entry.isSymbolicLink() || entry.isLink()) {
      return Item.Kind.LINK;
    }
    boolean special =
        entry.isBlockDevice() || entry.isCharacterDevice() || entry.isFIFO() || entry.isSparse();
    return special ? Item.Kind.SPECIAL : Item.Kind.FILE;
  }

  /** Counts the bytes that really come out, since the sizes that an archive declares may lie. */
  private final class Counted extends ProxyInputStream {
    Counted(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) throws Refusal {
      unpackedBytes += Math.max(count, 0);
      if (unpackedBytes > Limits.UNPACKED_BYTES) {
        throw Refusal.tooLarge("its archives unpack to", Limits.UNPACKED_BYTES);
      }
    }

    @Override
    public long skip(long count) throws IOException {
      return IOUtils.skip(this, count);
    }
  }

  /** Stops the reading of a huge table of contents before it has filled the memory. */
  private static final class ZipBytes extends SeekableInMemoryByteChannel {
    long indexBytesLeft = Limits.INDEX_BYTES;

    ZipBytes(byte[] bytes) {
      super(bytes);
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
      indexBytesLeft -= buffer.remaining();
      if (indexBytesLeft < 0) {
        throw Refusal.tooLarge("a zip's list of files is", Limits.INDEX_BYTES);
      }
      return super.read(buffer);
    }
  }
}
