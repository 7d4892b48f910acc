import static java.nio.charset.StandardCharsets.UTF_8;
import static support.Show.value;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The files of {@code java.io}, and {@code java.util.zip}. */
public class FileStreams {
  private static final File FOLDER = new File("dossier d'été");
  private static final byte[] TEXT = text();

  public static void main(String[] arguments) throws Exception {
    value("mkdir", () -> List.of(FOLDER.mkdir(), FOLDER.mkdir()));
    streams(new File(FOLDER, "données 1.bin"));
    randomAccess(new File(FOLDER, "random"));
    largeTransfers(new File(FOLDER, "large"));
    names();
    checksums();
    compression();
    archives();
    value("console", System::console);
    value("inherited channel", System::inheritedChannel);
    value("zone", () -> TimeZone.getDefault().getID());
  }

  /** One call moves a whole array, however large. */
  private static void largeTransfers(File file) throws IOException {
    byte[] written = new byte[(3 << 20) + 5];
    new Random(2).nextBytes(written);
    try (FileOutputStream out = new FileOutputStream(file)) {
      out.write(written, 5, 3 << 20);
    }
    byte[] read = new byte[4 << 20];
    try (FileInputStream in = new FileInputStream(file)) {
      value(
          "large read",
          () -> List.of(in.read(read, 7, read.length - 7), in.read(read), Arrays.hashCode(read)));
    }
  }

  private static byte[] text() {
    Random random = new Random(1);
    byte[] bytes = new byte[100_000];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (i > 50 && i % 7 != 0 ? bytes[i - 49] : random.nextInt(256));
    }
    return bytes;
  }

  private static void streams(File file) throws IOException {
    try (FileOutputStream out = new FileOutputStream(file)) {
      out.write(0x1ff);
      out.write(TEXT, 10, 90_000);
      out.getFD().sync();
      value("write past the array", () -> write(out, TEXT, 1, TEXT.length));
      value("write null", () -> write(out, null, 0, 1));
      value("read a written file", () -> new FileInputStream(out.getFD()).read());
      out.close();
      value("write when closed", () -> write(out, TEXT, 0, 1));
      value("write nothing when closed", () -> write(out, TEXT, 0, 0));
    }
    try (FileOutputStream out = new FileOutputStream(file, true)) {
      value("append position", () -> out.getChannel().position());
      out.write(new byte[] {1, 2, 3});
    }
    try (FileInputStream in = new FileInputStream(file)) {
      value("first", () -> List.of(in.available(), in.read(), in.skip(9), in.skip(-4)));
      value("skip before the start", () -> in.skip(-100));
      // An interrupt ends the work of channels, and never that of streams.
      Thread.currentThread().interrupt();
      value("rest", () -> List.of(Arrays.hashCode(in.readAllBytes()), Thread.interrupted()));
      value("end", () -> List.of(in.read(), in.read(new byte[4]), in.read(new byte[0])));
      value("past the end", () -> List.of(in.skip(10), in.available()));
      in.close();
      value("read when closed", in::read);
      value("available when closed", in::available);
      value("sync when closed", () -> sync(in.getFD()));
    }
    value("missing", () -> new FileInputStream("nowhere/à b"));
    value("read a folder", () -> new FileInputStream(FOLDER));
    value("write a folder", () -> new FileOutputStream(FOLDER));
    value("under a file", () -> new FileOutputStream(new File(file, "x")));
    value("long name", () -> new File("n".repeat(300)).createNewFile());
    value("full device", () -> write(new FileOutputStream("/dev/full"), TEXT, 0, 1));
    value("sizeless", () -> new FileInputStream("/proc/version").readAllBytes().length > 0);
    value("invalid descriptor", () -> new FileInputStream(new FileDescriptor()).read());
  }

  private static void randomAccess(File file) throws IOException {
    try (RandomAccessFile data = new RandomAccessFile(file, "rwd")) {
      data.writeUTF("héllo");
      data.seek(100);
      data.writeLong(Long.MIN_VALUE + 5);
      value("grown", () -> List.of(data.length(), data.getFilePointer()));
      data.setLength(5000);
      value("extended", () -> List.of(data.length(), data.getFilePointer(), data.read()));
      data.setLength(8);
      value("cut", () -> List.of(data.length(), data.getFilePointer(), data.read()));
      data.seek(50);
      data.setLength(20);
      value("extended short of the position", data::getFilePointer);
      data.getChannel().position(0);
      value("shared position", data::readUTF);
      value("negative length", () -> setLength(data, -1));
    }
    try (RandomAccessFile data = new RandomAccessFile(file, "r")) {
      value("cut when read-only", () -> setLength(data, 1));
      value("write when read-only", () -> write(new FileOutputStream(data.getFD()), TEXT, 0, 1));
    }
    value("missing for reading", () -> new RandomAccessFile("absent", "r"));
  }

  private static void names() throws IOException {
    File file = new File(FOLDER, ".caché");
    value("create", () -> List.of(file.createNewFile(), file.createNewFile()));
    value("kind", () -> List.of(file.isFile(), file.isDirectory(), file.isHidden()));
    value("device", () -> List.of(new File("/dev/null").exists(), new File("/dev/null").isFile()));
    value("time", () -> List.of(file.setLastModified(1_234_567_890_123L), file.lastModified()));
    value("run", () -> List.of(file.canExecute(), file.setExecutable(true), file.canExecute()));
    value("list", () -> new TreeSet<>(List.of(FOLDER.list())));
    value("list a file", file::list);
    File here = new File("").getCanonicalFile();
    value(
        "canonical",
        () -> new File(FOLDER, "../no/../x").getCanonicalFile().equals(new File(here, "x")));
    value("space", () -> FOLDER.getTotalSpace() >= FOLDER.getUsableSpace());
    File moved = new File("moved");
    value("rename", () -> List.of(file.renameTo(moved), file.renameTo(moved), moved.setReadOnly()));
    value("delete", () -> List.of(FOLDER.delete(), moved.delete(), moved.delete(), moved.length()));
    value("temporary", () -> File.createTempFile("abc", null, FOLDER).delete());
  }

  private static void checksums() {
    ByteBuffer direct = ByteBuffer.allocateDirect(TEXT.length).put(TEXT);
    for (Checksum checksum : List.of(new CRC32(), new Adler32())) {
      for (int length : new int[] {0, 1, 3, 4, 15, 16, 17, 255, 5552, 99_000}) {
        checksum.update(length);
        checksum.update(TEXT, length % 11, length);
        checksum.update(direct.slice(3, length));
        value(checksum.getClass().getSimpleName() + " " + length, checksum::getValue);
      }
    }
  }

  private static void compression() throws Exception {
    Deflater deflater = new Deflater(1);
    deflater.setDictionary(TEXT, 0, 500);
    ByteBuffer packed = ByteBuffer.allocateDirect(2 * TEXT.length);
    byte[] piece = new byte[700];
    for (int part = 0; part < 4; part++) {
      deflater.setLevel(9 - 3 * part);
      deflater.setStrategy(part % 3);
      deflater.setInput(TEXT, part * 25_000, 25_000);
      int count;
      do {
        count = deflater.deflate(piece, 0, piece.length, Deflater.SYNC_FLUSH);
        packed.put(piece, 0, count);
      } while (count == piece.length || !deflater.needsInput());
    }
    deflater.finish();
    deflater.deflate(packed);
    value(
        "deflated",
        () -> List.of(deflater.finished(), deflater.getAdler(), packed.flip().hashCode()));
    deflater.end();

    Inflater inflater = new Inflater();
    inflater.setInput(packed);
    ByteBuffer plain = ByteBuffer.allocateDirect(TEXT.length + 1);
    value(
        "asks",
        () -> List.of(inflater.inflate(plain), inflater.needsDictionary(), inflater.getAdler()));
    value("wrong dictionary", () -> setDictionary(inflater, 499));
    setDictionary(inflater, 500);
    value("inflated", () -> List.of(inflater.inflate(plain), inflater.finished()));
    value("same", () -> plain.flip().equals(ByteBuffer.wrap(TEXT)));
    inflater.reset();
    inflater.setInput(new byte[] {0x78, (byte) 0x9c, 7, 7, 7});
    try {
      inflater.inflate(piece);
    } catch (DataFormatException e) {
      value("damaged", () -> List.of(e, inflater.getBytesRead(), inflater.getRemaining()));
    }
    value("bad level", () -> new Deflater(17));
  }

  private static void archives() throws IOException {
    ByteArrayOutputStream gzip = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(gzip)) {
      out.write(TEXT);
    }
    byte[] bytes = gzip.toByteArray();
    value("gzip", () -> List.of(Arrays.hashCode(bytes), Arrays.equals(TEXT, gunzip(bytes))));
    value("cut gzip", () -> gunzip(Arrays.copyOf(bytes, 1000)));
    File file = new File(FOLDER, "à part.zip");
    try (ZipOutputStream out = new ZipOutputStream(new FileOutputStream(file))) {
      out.putNextEntry(new ZipEntry("é/un"));
      out.write("première".getBytes(UTF_8));
      out.putNextEntry(new ZipEntry("deux"));
      out.write(TEXT);
    }
    try (ZipFile zip = new ZipFile(file)) {
      for (ZipEntry entry : zip.stream().toList()) {
        value(entry.getName(), () -> Arrays.hashCode(zip.getInputStream(entry).readAllBytes()));
      }
    }
    value("not a zip", () -> new ZipFile(new File(FOLDER, "random")));
  }

  private static byte[] gunzip(byte[] bytes) throws IOException {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      return in.readAllBytes();
    }
  }

  private static String write(FileOutputStream out, byte[] bytes, int offset, int length)
      throws IOException {
    out.write(bytes, offset, length);
    return "written";
  }

  private static String sync(FileDescriptor descriptor) throws IOException {
    descriptor.sync();
    return "synced";
  }

  private static long setLength(RandomAccessFile file, long length) throws IOException {
    file.setLength(length);
    return file.length();
  }

  private static boolean setDictionary(Inflater inflater, int length) {
    inflater.setDictionary(TEXT, 0, length);
    return inflater.needsDictionary();
  }
}
