package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.natives.io.OpenFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A file or directory opened as {@code open} or {@code openat} would. Several numbers may share it.
 */
final class UnixFile extends OpenFile {
  static final int O_WRONLY = 1;
  private static final int O_RDWR = 2;
  static final int O_CREAT = 0x40;
  private static final int O_EXCL = 0x80;
  private static final int O_TRUNC = 0x200;
  private static final int O_APPEND = 0x400;
  private static final int O_DSYNC = 0x1000;
  private static final int O_SYNC = 0x100000;
  private static final int O_NOFOLLOW =
      List.of("aarch64", "ppc64le").contains(System.getProperty("os.arch")) ? 0x8000 : 0x20000;

  final LinkOption[] linkOptions;

  private final Path name;
  private final @Nullable UnixFile parent;
  private final AtomicInteger references = new AtomicInteger(1);
  private volatile @Nullable DirectoryStream<Path> directory;
  private @Nullable Iterator<Path> entries;

  private UnixFile(@Nullable UnixFile parent, Path name, FileChannel channel, int flags) {
    super(name.toString(), channel);
    this.parent = parent;
    this.name = name;
    this.linkOptions = linkOptions((flags & O_NOFOLLOW) == 0);
  }

  static UnixFile open(Path path, int flags, int mode) throws IOException {
    FileChannel channel = FileChannel.open(path, options(flags), attributes(flags, mode));
    return new UnixFile(null, path, channel, flags);
  }

  /** Opens an entry of this directory, wherever the directory has moved since. */
  UnixFile openAt(Path entry, int flags, int mode) throws IOException {
    FileChannel channel =
        (FileChannel) secure().newByteChannel(entry, options(flags), attributes(flags, mode));
    return new UnixFile(this, entry, channel, flags);
  }

  static HostFiles.Use use(int flags) {
    return (flags & (O_WRONLY | O_RDWR)) == 0 ? HostFiles.Use.READ : HostFiles.Use.WRITE;
  }

  static LinkOption[] linkOptions(boolean follow) {
    return follow ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
  }

  static FileAttribute<?> initialMode(int mode) {
    Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
    // They are declared in the order of their bits, from the owner's "read" down.
    int bit = 0x100;
    for (PosixFilePermission permission : PosixFilePermission.values()) {
      if ((mode & bit) != 0) {
        permissions.add(permission);
      }
      bit >>= 1;
    }
    return PosixFilePermissions.asFileAttribute(permissions);
  }

  /** An open directory is followed to where it has moved. */
  @Override
  public Path path() throws IOException {
    Path path = parent == null ? name : parent.path().resolve(name);
    if (!(directory instanceof SecureDirectoryStream<Path> secure) || !file().isOpen()) {
      return path;
    }
    Object key =
        secure.getFileAttributeView(BasicFileAttributeView.class).readAttributes().fileKey();
    if (hasKey(path, key)) {
      return path;
    }
    try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
      for (Path descriptor : descriptors) {
        if (hasKey(descriptor, key)) {
          return Files.readSymbolicLink(descriptor);
        }
      }
    }
    throw Errno.ENOENT.exception();
  }

  UnixFile share() {
    references.incrementAndGet();
    return this;
  }

  void openDirectory() throws IOException {
    DirectoryStream<Path> stream =
        parent == null
            ? Files.newDirectoryStream(name)
            : parent.secure().newDirectoryStream(name, linkOptions);
    directory = stream;
    entries = stream.iterator();
  }

  /** The name of the directory's next entry, or null after the last. */
  byte @Nullable [] nextEntry() throws IOException {
    try {
      return entries != null && entries.hasNext()
          ? NativePaths.toBytes(entries.next().getFileName())
          : null;
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
  }

  SecureDirectoryStream<Path> secure() throws IOException {
    if (directory instanceof SecureDirectoryStream<Path> secure) {
      return secure;
    }
    throw Errno.ENOSYS.exception();
  }

  @Override
  public void close() throws IOException {
    if (references.decrementAndGet() == 0) {
      DirectoryStream<Path> stream = directory;
      try (stream) {
        super.close();
      }
    }
  }

  private static boolean hasKey(Path path, Object key) {
    try {
      return key.equals(Files.readAttributes(path, BasicFileAttributes.class).fileKey());
    } catch (IOException e) {
      return false;
    }
  }

  private static FileAttribute<?>[] attributes(int flags, int mode) {
    return (flags & O_CREAT) == 0
        ? new FileAttribute<?>[0]
        : new FileAttribute<?>[] {initialMode(mode)};
  }

  private static Set<OpenOption> options(int flags) {
    Set<OpenOption> options = new HashSet<>();
    if ((flags & O_WRONLY) == 0) {
      options.add(StandardOpenOption.READ);
    }
    addIf(options, flags & (O_WRONLY | O_RDWR), StandardOpenOption.WRITE);
    addIf(options, flags & O_CREAT, StandardOpenOption.CREATE);
    addIf(options, flags & O_EXCL, StandardOpenOption.CREATE_NEW);
    addIf(options, flags & O_TRUNC, StandardOpenOption.TRUNCATE_EXISTING);
    addIf(options, flags & O_APPEND, StandardOpenOption.APPEND);
    addIf(options, flags & O_DSYNC, StandardOpenOption.DSYNC);
    addIf(options, flags & O_SYNC, StandardOpenOption.SYNC);
    addIf(options, flags & O_NOFOLLOW, LinkOption.NOFOLLOW_LINKS);
    return options;
  }

  private static void addIf(Set<OpenOption> options, int bits, OpenOption option) {
    if (bits != 0) {
      options.add(option);
    }
  }
}
