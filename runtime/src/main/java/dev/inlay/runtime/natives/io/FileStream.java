package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The operations that the three file streams of {@code java.io} have in common. */
enum FileStream {
  INPUT("java/io/FileInputStream"),
  OUTPUT("java/io/FileOutputStream"),
  RANDOM_ACCESS("java/io/RandomAccessFile");

  /** Bounds the memory that a transfer takes outside the heap, where no limit counts it. */
  private static final int CHUNK = 1 << 20;

  private final String className;

  FileStream(String className) {
    this.className = className;
  }

  /** Opens a file and stores its number in the stream's {@code FileDescriptor}. */
  void open(
      VmThread thread,
      Handle stream,
      String name,
      HostFiles.Use use,
      HostCalls.Query<OpenFile> opener) {
    OpenFile file =
        HostCalls.IO.get(
            thread,
            () -> {
              try {
                thread.vm.options.host.files().checkFile(name, use);
              } catch (IOException e) {
                throw new FileNotFoundException(name + " (Permission denied)");
              }
              return opener.get();
            });
    DescriptorTable table = DescriptorTable.of(thread);
    table.setNumber(fileDescriptor(thread, stream), table.add(file));
  }

  @Ref
  long fileDescriptor(VmThread thread, Handle stream) {
    return thread.bootClass(className).field("fd").getRef(stream.get());
  }

  Descriptor descriptor(VmThread thread, Handle stream) {
    Descriptor descriptor = DescriptorTable.of(thread).find(fileDescriptor(thread, stream));
    if (descriptor == null) {
      throw HostCalls.streamClosed();
    }
    return descriptor;
  }

  int read(VmThread thread, Handle stream) {
    Descriptor source = descriptor(thread, stream);
    ByteBuffer one = ByteBuffer.allocate(1);
    return HostCalls.IO.get(thread, () -> source.read(one)) <= 0 ? -1 : one.get(0) & 0xff;
  }

  /** Goes through memory outside the heap, because the array may move while the thread waits. */
  int read(VmThread thread, Handle stream, Handle array, int offset, int length) {
    checkRange(array, offset, length);
    if (length == 0) {
      return 0;
    }
    Descriptor source = descriptor(thread, stream);
    int total = 0;
    int count;
    // Programs count on one read to fill their array from a regular file.
    do {
      count = readChunk(thread, source, array, offset + total, Math.min(length - total, CHUNK));
      total += count;
    } while (count == CHUNK
        && total < length
        && HostCalls.orElse(thread, 0, source::available) > 0);
    return total == 0 ? -1 : total;
  }

  private static int readChunk(
      VmThread thread, Descriptor source, Handle array, int offset, int length) {
    long copy = Memory.allocate(length);
    try {
      int count = HostCalls.IO.get(thread, () -> source.read(Memory.asBuffer(copy, length)));
      if (count <= 0) {
        return 0;
      }
      Memory.copy(copy, GuestArrays.element(array.get(), offset, 0), count);
      return count;
    } finally {
      Memory.free(copy);
    }
  }

  void write(VmThread thread, Handle stream, int value) {
    write(thread, descriptor(thread, stream), ByteBuffer.wrap(new byte[] {(byte) value}));
  }

  void write(VmThread thread, Handle stream, Handle array, int offset, int length) {
    checkRange(array, offset, length);
    if (length == 0) {
      return;
    }
    Descriptor target = descriptor(thread, stream);
    long copy = Memory.allocate(Math.min(length, CHUNK));
    try {
      for (int done = 0, size; done < length; done += size) {
        size = Math.min(length - done, CHUNK);
        Memory.copy(GuestArrays.element(array.get(), offset + done, 0), copy, size);
        write(thread, target, Memory.asBuffer(copy, size));
      }
    } finally {
      Memory.free(copy);
    }
  }

  long length(VmThread thread, Handle stream) {
    Descriptor descriptor = descriptor(thread, stream);
    return HostCalls.IO.get(thread, () -> descriptor.file().size());
  }

  long position(VmThread thread, Handle stream) {
    Descriptor descriptor = descriptor(thread, stream);
    return HostCalls.IO.get(thread, () -> descriptor.file().position());
  }

  private static void write(VmThread thread, Descriptor target, ByteBuffer bytes) {
    HostCalls.IO.run(thread, () -> target.writeFully(bytes));
  }

  private static void checkRange(Handle array, int offset, int length) {
    int size = ObjectLayout.length(array.nonNull());
    if (offset < 0 || length < 0 || length > size - offset) {
      throw GuestException.of("IndexOutOfBoundsException", null);
    }
  }
}
