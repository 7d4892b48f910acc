package dev.inlay.runtime.natives.io;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A file that the guest opened by name. */
public class OpenFile extends Descriptor {
  private static final long RETRY_NANOS = 10_000_000;

  private final String name;
  private final FileChannel channel;
  private final @Nullable FileInputStream stream;
  private final List<FileLock> locks = new CopyOnWriteArrayList<>();

  public OpenFile(String name, FileChannel channel) {
    this.name = name;
    this.channel = channel;
    this.stream = null;
  }

  /** Only the stream can tell how much a pipe or a terminal holds. */
  OpenFile(String name, FileInputStream stream) {
    this.name = name;
    this.channel = stream.getChannel();
    this.stream = stream;
  }

  /** The name that it was opened by. The host reads and changes attributes only by name. */
  public Path path() throws IOException {
    return Path.of(name);
  }

  /** Cuts a file, or extends it with zeros. */
  public static void setLength(FileChannel file, long length) throws IOException {
    try {
      if (length < 0) {
        throw invalidArgument();
      } else if (length > file.size()) {
        file.write(ByteBuffer.allocate(1), length - 1);
      } else {
        file.truncate(length);
      }
    } catch (NonWritableChannelException e) {
      throw invalidArgument();
    }
  }

  @Override
  public int read(ByteBuffer buffer) throws IOException {
    try {
      return channel.read(buffer);
    } catch (NonReadableChannelException e) {
      throw bad();
    }
  }

  @Override
  public int write(ByteBuffer buffer) throws IOException {
    try {
      return channel.write(buffer);
    } catch (NonWritableChannelException e) {
      throw bad();
    }
  }

  @Override
  public long read(ByteBuffer[] buffers) throws IOException {
    return channel.read(buffers);
  }

  @Override
  public long write(ByteBuffer[] buffers) throws IOException {
    return channel.write(buffers);
  }

  @Override
  public long transferFrom(FileChannel source, long position, long count) throws IOException {
    return source.transferTo(position, count, channel);
  }

  @Override
  public int available() throws IOException {
    return stream != null
        ? stream.available()
        : (int) Math.min(Math.max(channel.size() - channel.position(), 0), Integer.MAX_VALUE);
  }

  @Override
  public long skip(long count) throws IOException {
    if (stream != null) {
      return stream.skip(count);
    }
    long position = channel.position() + count;
    if (position < 0) {
      throw invalidArgument();
    }
    channel.position(position);
    return count;
  }

  @Override
  public FileChannel file() {
    return channel;
  }

  @Override
  public boolean isRegularFile() throws IOException {
    return super.isRegularFile() || Files.isRegularFile(path());
  }

  @Override
  public boolean needsSignal() {
    return true;
  }

  /** Gives whether the region is now locked. */
  public boolean lock(long position, long size, boolean shared, boolean wait) throws IOException {
    while (true) {
      try {
        FileLock lock =
            wait ? channel.lock(position, size, shared) : channel.tryLock(position, size, shared);
        return lock != null && locks.add(lock);
      } catch (OverlappingFileLockException e) {
        // Another machine in this host holds it, and the system would not wait for its own process.
        if (!wait) {
          return false;
        }
        LockSupport.parkNanos(RETRY_NANOS);
      }
    }
  }

  public void unlock(long position, long size) throws IOException {
    for (FileLock lock : locks) {
      if (lock.position() == position && lock.size() == size) {
        locks.remove(lock);
        if (lock.isValid()) {
          lock.release();
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private static IOException invalidArgument() {
    return new IOException("Invalid argument");
  }
}
