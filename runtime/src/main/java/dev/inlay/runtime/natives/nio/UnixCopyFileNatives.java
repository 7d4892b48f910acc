package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Copies the contents of a file. */
@NativesOf({
  "sun/nio/fs/UnixCopyFile",
  "sun/nio/fs/UnixFileSystem",
  "sun/nio/fs/LinuxNativeDispatcher"
})
public final class UnixCopyFileNatives {
  private static final int CHUNK = 1 << 20;
  private static final int BUFFER_SIZE = 8 << 10;

  private UnixCopyFileNatives() {}

  /** Gives up once the int at {@code cancelled}, if there is one, is set. */
  @Native
  @Releases(to = 17)
  public static void transfer(VmThread thread, int to, int from, @Address long cancelled) {
    UnixFile target = UnixFileNatives.file(thread, to);
    FileChannel source = UnixFileNatives.file(thread, from).file();
    UnixCalls.UNIX.run(thread, () -> copy(source, target, cancelled));
  }

  @Native
  @Releases(from = 21)
  public static int directCopy0(VmThread thread, int to, int from, @Address long cancelled) {
    transfer(thread, to, from, cancelled);
    return 0;
  }

  @Native
  @Releases(from = 21)
  public static void bufferedCopy0(
      VmThread thread,
      int to,
      int from,
      @Address long unusedBuffer,
      int unusedSize,
      @Address long cancelled) {
    transfer(thread, to, from, cancelled);
  }

  /** Only advice, which the host has no way to pass on. */
  @Native("posix_fadvise")
  @Releases(from = 21)
  public static int advise(int fd, long offset, long length, int advice) {
    return 0;
  }

  private static void copy(FileChannel source, UnixFile target, @Address long cancelled)
      throws IOException {
    long position = 0;
    long count;
    do {
      if (cancelled != 0 && Memory.getIntVolatile(cancelled) != 0) {
        throw Errno.ECANCELED.exception();
      }
      count = target.transferFrom(source, position, cancelled == 0 ? Long.MAX_VALUE : CHUNK);
      position += count;
    } while (count > 0);
    // A transfer stops at the file's size, but those under /proc have none.
    ByteBuffer rest = ByteBuffer.allocate(BUFFER_SIZE);
    while (source.read(rest.clear(), position) > 0) {
      position += target.writeFully(rest.flip());
    }
  }
}
