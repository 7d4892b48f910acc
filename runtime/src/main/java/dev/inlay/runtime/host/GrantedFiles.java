package dev.inlay.runtime.host;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Allows the files under some folders and no others. A name is judged by where it really leads.
 * From the check until the use, the guest's other threads can rename and link nothing.
 */
public final class GrantedFiles implements HostFiles {
  /** As many links as Linux follows in one name. */
  private static final int MAXIMUM_LINKS = 40;

  /** Stands for bytes that were not text, and so may name another file than the one judged. */
  private static final char REPLACEMENT = 0xfffd;

  private final Path javaHome;
  private final List<Path> readable = new ArrayList<>();
  private final List<Path> writable = new ArrayList<>();
  private final ReentrantLock inUse = new ReentrantLock();

  /** The JDK is always readable, wherever its own links lead. What is writable is readable. */
  public GrantedFiles(Path javaHome, List<Path> read, List<Path> write) throws IOException {
    this.javaHome = javaHome.toAbsolutePath();
    readable.add(resolve(javaHome));
    for (Path path : read) {
      readable.add(resolve(path));
    }
    for (Path path : write) {
      writable.add(resolve(path));
    }
    readable.addAll(writable);
  }

  @Override
  public void checkFile(String name, Use use) throws IOException {
    inUse.lock();
    try {
      if (name.indexOf(REPLACEMENT) < 0 && allows(Path.of(name).toAbsolutePath(), use)) {
        return;
      }
    } catch (InvalidPathException | FileSystemException ignored) {
      // A name that the host cannot follow cannot be judged.
    }
    throw new AccessDeniedException(name, null, "Permission denied");
  }

  @Override
  public void endUse() {
    while (inUse.isHeldByCurrentThread()) {
      inUse.unlock();
    }
  }

  private boolean allows(Path path, Use use) throws IOException {
    if (use == Use.READ) {
      return (path.startsWith(javaHome) && !climbs(path)) || isUnder(resolve(path), readable);
    }
    // Removing or renaming a link changes the folder that it is in; writing changes its target.
    Path parent = path.getParent();
    Path entry = parent == null ? path : resolve(parent).resolve(path.getFileName()).normalize();
    return isUnder(resolve(path), writable) && isUnder(entry, writable);
  }

  private static boolean climbs(Path path) {
    for (Path name : path) {
      if (name.toString().equals("..")) {
        return true;
      }
    }
    return false;
  }

  private static boolean isUnder(Path path, List<Path> folders) {
    return folders.stream().anyMatch(path::startsWith);
  }

  /** Follows links and {@code ..} as the system does, also where the file does not exist yet. */
  private static Path resolve(Path path) throws IOException {
    Deque<Path> rest = new ArrayDeque<>();
    path.toAbsolutePath().forEach(rest::add);
    Path real = Path.of("/");
    for (int links = 0; !rest.isEmpty(); ) {
      Path next = real.resolve(rest.pop()).normalize();
      if (!isLink(next)) {
        real = next;
      } else if (++links > MAXIMUM_LINKS) {
        throw new FileSystemException(path.toString(), null, "Too many levels of symbolic links");
      } else {
        Path target = Files.readSymbolicLink(next);
        real = target.isAbsolute() ? target.getRoot() : real;
        for (int i = target.getNameCount() - 1; i >= 0; i--) {
          rest.push(target.getName(i));
        }
      }
    }
    return real;
  }

  /**
   * A name that cannot be looked up, as when it is too long, might hide a link, and so is refused.
   */
  private static boolean isLink(Path path) throws IOException {
    try {
      return Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
          .isSymbolicLink();
    } catch (NoSuchFileException e) {
      return false;
    }
  }
}
