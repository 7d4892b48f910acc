package dev.inlay.runtime.natives.nio;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;
import org.jspecify.annotations.Nullable;

/** Linux's error numbers. The host hides them, so they are recovered from its exceptions. */
enum Errno {
  EPERM(1, "Operation not permitted"),
  ENOENT(2, "No such file or directory"),
  EIO(5, "Input/output error"),
  ENXIO(6, "No such device or address"),
  E2BIG(7, "Argument list too long"),
  EBADF(9, "Bad file descriptor"),
  EAGAIN(11, "Resource temporarily unavailable"),
  ENOMEM(12, "Cannot allocate memory"),
  EACCES(13, "Permission denied"),
  EBUSY(16, "Device or resource busy"),
  EEXIST(17, "File exists"),
  EXDEV(18, "Invalid cross-device link"),
  ENODEV(19, "No such device"),
  ENOTDIR(20, "Not a directory"),
  EISDIR(21, "Is a directory"),
  EINVAL(22, "Invalid argument"),
  ENFILE(23, "Too many open files in system"),
  EMFILE(24, "Too many open files"),
  ETXTBSY(26, "Text file busy"),
  EFBIG(27, "File too large"),
  ENOSPC(28, "No space left on device"),
  ESPIPE(29, "Illegal seek"),
  EROFS(30, "Read-only file system"),
  EMLINK(31, "Too many links"),
  EPIPE(32, "Broken pipe"),
  ERANGE(34, "Numerical result out of range"),
  ENAMETOOLONG(36, "File name too long"),
  ENOSYS(38, "Function not implemented"),
  ENOTEMPTY(39, "Directory not empty"),
  ELOOP(40, "Too many levels of symbolic links"),
  ENODATA(61, "No data available"),
  EOPNOTSUPP(95, "Operation not supported"),
  ESTALE(116, "Stale file handle"),
  EDQUOT(122, "Disk quota exceeded"),
  ECANCELED(125, "Operation canceled");

  final int number;
  private final String text;

  Errno(int number, String text) {
    this.number = number;
    this.text = text;
  }

  IOException exception() {
    return new IOException(text);
  }

  static String describe(int number) {
    for (Errno errno : values()) {
      if (errno.number == number) {
        return errno.text;
      }
    }
    return "Unknown error " + number;
  }

  static @Nullable Errno of(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return ENOENT;
    } else if (failure instanceof AccessDeniedException) {
      return EACCES;
    } else if (failure instanceof FileAlreadyExistsException) {
      return EEXIST;
    } else if (failure instanceof DirectoryNotEmptyException) {
      return ENOTEMPTY;
    } else if (failure instanceof NotDirectoryException) {
      return ENOTDIR;
    } else if (failure instanceof NotLinkException) {
      return EINVAL;
    } else if (failure instanceof AtomicMoveNotSupportedException) {
      return EXDEV;
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    // Where one text begins another, the longer is declared first.
    for (Errno errno : values()) {
      if (reason != null && reason.contains(errno.text)) {
        return errno;
      }
    }
    return null;
  }
}
