import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static support.Show.value;
import static support.Steps.disturb;
import static support.Steps.step;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.channels.FileLock;
import java.nio.file.FileStore;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.prefs.Preferences;
import java.util.stream.Stream;

/** {@code java.nio.file}, file channels, watching and preferences. */
public class FileSystemAccess {
  private static final Path FOLDER = Path.of("mes répertoires");
  private static final Path FILE = FOLDER.resolve("fichier ü.txt");

  public static void main(String[] arguments) throws Exception {
    Files.createDirectories(FOLDER.resolve("a/b"));
    Files.writeString(FILE, "line one\r\nligne deux é\n");
    failures();
    links();
    attributes();
    copies();
    secureDirectories();
    channels();
    mappings();
    waits();
    watching();
    preferences();
  }

  private static void failures() {
    value("lines", () -> Files.readAllLines(FILE));
    value("missing", () -> Files.size(Path.of("néant")));
    value("exists", () -> Files.createFile(FILE));
    value("folder exists", () -> Files.createDirectory(FOLDER));
    value("under a file", () -> Files.createFile(FILE.resolve("x")));
    value("list a file", () -> Files.list(FILE));
    value("read a folder", () -> Files.readAllBytes(FOLDER));
    value("write a folder", () -> Files.newOutputStream(FOLDER));
    value("long name", () -> Files.createFile(Path.of("n".repeat(300))));
    value("not a link", () -> Files.readSymbolicLink(FILE));
    step("not empty", () -> Files.delete(FOLDER));
    value(
        "tests",
        () -> List.of(Files.isReadable(FILE), Files.isExecutable(FILE), Files.notExists(FILE)));
  }

  private static void links() throws IOException {
    Path link = Files.createSymbolicLink(Path.of("lien é"), Path.of("./" + FOLDER + "/../" + FILE));
    value("target", () -> Files.readSymbolicLink(link));
    value("real", () -> link.toRealPath().equals(FILE.toAbsolutePath()));
    value(
        "kinds",
        () -> List.of(Files.isRegularFile(link), Files.isRegularFile(link, NOFOLLOW_LINKS)));
    value("no following", () -> FileChannel.open(link, READ, NOFOLLOW_LINKS));
    Path loop = Files.createSymbolicLink(Path.of("loop"), Path.of("loop"));
    value("loop", () -> Files.size(loop));
    Path hard = Files.createLink(Path.of("hard"), FILE);
    value(
        "hard",
        () -> List.of(Files.isSameFile(hard, link), Files.getAttribute(hard, "unix:nlink")));
    Path raw = Path.of(URI.create(FOLDER.resolve("a/b").toUri() + "not%FFtext"));
    Files.createFile(raw);
    try (Stream<Path> entries = Files.list(raw.getParent())) {
      value("a name that is not text", () -> entries.toList().equals(List.of(raw)));
    }
    Files.delete(raw);
  }

  private static void attributes() throws IOException {
    FileTime time = FileTime.from(Instant.ofEpochSecond(1_000_000_000, 123_456_789));
    Files.setLastModifiedTime(FILE, time);
    Files.setPosixFilePermissions(FILE, PosixFilePermissions.fromString("rwxr----x"));
    value(
        "unix",
        () ->
            new TreeMap<>(
                Files.readAttributes(FILE, "unix:mode,size,lastModifiedTime,owner,group,uid")));
    Path link = Path.of("loop");
    Files.getFileAttributeView(link, BasicFileAttributeView.class, NOFOLLOW_LINKS)
        .setTimes(time, time, null);
    value("time of a link", () -> Files.getLastModifiedTime(link, NOFOLLOW_LINKS));
    value(
        "private",
        () -> Files.getAttribute(Files.createTempDirectory(Path.of("."), "t"), "unix:mode"));
    value(
        "user",
        () ->
            FileSystems.getDefault().getUserPrincipalLookupService().lookupPrincipalByName("root"));
    value(
        "no user",
        () ->
            FileSystems.getDefault().getUserPrincipalLookupService().lookupPrincipalByName("n o"));
    value("same owner", () -> Files.setOwner(FILE, Files.getOwner(FILE)));
    value("set extended", () -> Files.setAttribute(FILE, "user:clé", new byte[] {1, 2}));
    value("extended", () -> Files.getAttribute(FILE, "user:clé"));
    value("all extended", () -> Files.readAttributes(FILE, "user:*").keySet());
    value("dos", () -> Files.getAttribute(FILE, "dos:hidden"));
    FileStore store = Files.getFileStore(FILE);
    value("store", () -> List.of(store, store.type(), store.getBlockSize(), store.getTotalSpace()));
  }

  private static void copies() throws IOException {
    Path copy = Files.copy(FILE, Path.of("copie à"), COPY_ATTRIBUTES);
    value(
        "copy",
        () ->
            List.of(
                Files.mismatch(FILE, copy),
                Files.getLastModifiedTime(copy),
                Files.getAttribute(copy, "unix:mode")));
    value("copy again", () -> Files.copy(FILE, copy));
    value(
        "sizeless", () -> Files.size(Files.copy(Path.of("/proc/version"), copy, REPLACE_EXISTING)));
    value("move", () -> Files.move(copy, FOLDER.resolve("a/moved"), ATOMIC_MOVE));
    value("move over a full folder", () -> Files.move(FOLDER.resolve("a/b"), FOLDER, ATOMIC_MOVE));
    value("move into itself", () -> Files.move(FOLDER, FOLDER.resolve("a/c")));
    try (Stream<Path> walk = Files.walk(FOLDER)) {
      value("walk", () -> walk.sorted().toList());
    }
    value("image", () -> Files.size(Path.of(URI.create("jrt:/java.base/java/lang/Object.class"))));
  }

  private static void secureDirectories() throws IOException {
    Path before = Files.createDirectories(Path.of("before/inner")).getParent();
    try (SecureDirectoryStream<Path> outer =
            (SecureDirectoryStream<Path>) Files.newDirectoryStream(before);
        SecureDirectoryStream<Path> inner =
            outer.newDirectoryStream(Path.of("inner"), NOFOLLOW_LINKS)) {
      inner.newByteChannel(Path.of("é"), Set.of(WRITE, CREATE_NEW)).close();
      value(
          "entry",
          () ->
              inner
                  .getFileAttributeView(Path.of("é"), BasicFileAttributeView.class)
                  .readAttributes()
                  .isRegularFile());
      Files.move(before, Path.of("after"));
      value(
          "seen after renaming",
          () ->
              outer
                  .getFileAttributeView(Path.of("inner"), BasicFileAttributeView.class)
                  .readAttributes()
                  .isDirectory());
      step("move after renaming", () -> inner.move(Path.of("é"), outer, Path.of("è")));
      step("delete as a file", () -> outer.deleteFile(Path.of("inner")));
      step("delete as a folder", () -> outer.deleteDirectory(Path.of("inner")));
      value("left", () -> Files.exists(Path.of("after/è")));
    }
  }

  private static void channels() throws Exception {
    Path path = Path.of("channel");
    try (FileChannel file = FileChannel.open(path, CREATE, READ, WRITE);
        FileChannel other = FileChannel.open(path, WRITE, APPEND);
        FileChannel scratch =
            FileChannel.open(Path.of("scratch"), CREATE, READ, WRITE, DELETE_ON_CLOSE)) {
      value(
          "gather",
          () ->
              file.write(
                  new ByteBuffer[] {bytes("abc"), ByteBuffer.allocateDirect(2), bytes("de")}));
      value("positioned", () -> List.of(file.write(bytes("Z"), 20), file.position(), file.size()));
      value("append", () -> List.of(other.write(bytes("end")), other.position()));
      ByteBuffer[] parts = {ByteBuffer.allocate(2), ByteBuffer.allocate(100)};
      value(
          "scatter",
          () -> List.of(file.position(1).read(parts), parts[0].get(1), file.read(parts)));
      value("read past the end", () -> file.read(ByteBuffer.allocate(1), 99));
      value(
          "transfer",
          () ->
              List.of(
                  file.transferTo(2, 99, scratch), scratch.transferFrom(file.position(0), 22, 5)));
      value("truncate", () -> List.of(scratch.truncate(4).size(), scratch.position()));
      file.force(true);
      FileLock lock = file.lock(0, 10, false);
      value("overlap", () -> other.tryLock(5, 10, false));
      value("beside", () -> other.tryLock(10, 10, false).isValid());
      lock.release();
      value("after release", () -> other.tryLock(0, 10, false).isValid());
      value("lock a deleted file", () -> scratch.lock().isValid());
      Thread.currentThread().interrupt();
      value("interrupted", file::size);
      value("closed by it", () -> List.of(Thread.interrupted(), file.isOpen(), other.size()));
    }
    try (AsynchronousFileChannel file = AsynchronousFileChannel.open(path, READ)) {
      value("asynchronous", () -> file.read(ByteBuffer.allocate(100), 3).get());
    }
  }

  private static void mappings() throws IOException {
    Path path = Path.of("mapped");
    try (FileChannel file = FileChannel.open(path, CREATE, READ, WRITE)) {
      MappedByteBuffer shared = file.map(MapMode.READ_WRITE, 5000, 10_000);
      MappedByteBuffer own = file.map(MapMode.PRIVATE, 5000, 100);
      shared.putLong(0, 0x0102030405060708L);
      shared.force().force(4097, 10).load();
      own.put(1, (byte) 9);
      value("mapped", () -> List.of(file.size(), shared.get(1), own.get(1), shared.isLoaded()));
      value("on disk", () -> Files.readAllBytes(path)[5001]);
      MappedByteBuffer largest = file.map(MapMode.READ_WRITE, 5001, Integer.MAX_VALUE);
      largest.put(Integer.MAX_VALUE - 1, (byte) 7);
      largest.force(0, 1);
      value(
          "largest",
          () -> List.of(largest.get(0), largest.get(Integer.MAX_VALUE - 1), file.size()));
    }
    Files.delete(path);
  }

  private static void waits() throws Exception {
    new ProcessBuilder("mkfifo", "fifo").start().waitFor();
    try (FileChannel fifo = FileChannel.open(Path.of("fifo"), READ, WRITE)) {
      value("seek in a pipe", fifo::position);
      disturb("interrupt a read", () -> fifo.read(ByteBuffer.allocate(1)), Thread::interrupt);
    }
    try (FileChannel fifo = FileChannel.open(Path.of("fifo"), READ, WRITE)) {
      disturb(
          "close during a read", () -> fifo.read(ByteBuffer.allocate(1)), waiter -> fifo.close());
    }
  }

  private static void watching() throws Exception {
    Path folder = Files.createDirectory(Path.of("surveillé"));
    try (WatchService service = FileSystems.getDefault().newWatchService()) {
      WatchKey key = folder.register(service, ENTRY_CREATE);
      value("same key", () -> key == folder.register(service, ENTRY_CREATE, ENTRY_DELETE));
      Path file = Files.createFile(folder.resolve("né " + "x".repeat(240)));
      value("created", () -> nextEvents(service));
      Files.delete(file);
      value("deleted", () -> nextEvents(service));
      Files.delete(folder);
      value("gone", () -> List.of(nextEvents(service), key.isValid()));
    }
  }

  private static List<String> nextEvents(WatchService service) throws InterruptedException {
    WatchKey key = service.take();
    List<String> events =
        key.pollEvents().stream().map(event -> event.kind() + " " + event.context()).toList();
    key.reset();
    return events;
  }

  private static void preferences() throws Exception {
    Files.createDirectories(Path.of("settings/.java/.userPrefs"));
    System.setProperty("java.util.prefs.userRoot", "settings");
    Preferences root = Preferences.userRoot();
    root.node("a").flush();
    value("preferences", root::childrenNames);
  }

  private static ByteBuffer bytes(String text) {
    return ByteBuffer.wrap(text.getBytes());
  }
}
