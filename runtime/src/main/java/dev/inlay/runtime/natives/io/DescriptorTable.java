package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Service;
import dev.inlay.runtime.host.StandardStreams;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One machine's open descriptors. Their numbers mean nothing to the host. */
public final class DescriptorTable implements Service {
  private static final int FIRST_FREE = 3;

  private final SlotTable<Descriptor> open = new SlotTable<>(FIRST_FREE);
  private final VmField number;
  private final int limit;

  private DescriptorTable(VmThread thread) {
    number = thread.bootClass("java/io/FileDescriptor").field("fd");
    limit = thread.vm.options.maximumDescriptors;
    StandardStreams streams = thread.vm.options.host.streams();
    open.put(0, StreamDescriptor.standard(streams.in()));
    open.put(1, StreamDescriptor.standard(streams.out()));
    open.put(2, StreamDescriptor.standard(streams.err()));
  }

  public static DescriptorTable of(VmThread thread) {
    return thread.vm.service(DescriptorTable.class, vm -> new DescriptorTable(thread));
  }

  /** Past the machine's limit, it closes the descriptor and throws a guest exception. */
  public int add(Descriptor descriptor) {
    int fd = open.add(descriptor);
    if (fd >= limit) {
      open.remove(fd);
      discard(descriptor);
      throw new GuestException("java/io/IOException", "Too many open files");
    }
    return fd;
  }

  public Descriptor get(int fd) throws IOException {
    return get(fd, Descriptor.class);
  }

  public <T> T get(int fd, Class<T> kind) throws IOException {
    Descriptor descriptor = open.find(fd);
    if (!kind.isInstance(descriptor)) {
      throw Descriptor.bad();
    }
    return kind.cast(descriptor);
  }

  /**
   * What a guest {@code FileDescriptor} stands for; a guest exception if it is not of this kind.
   */
  public static <T> T resolve(VmThread thread, Handle fileDescriptor, Class<T> kind) {
    DescriptorTable table = of(thread);
    try {
      return table.get(table.number(fileDescriptor.nonNull()), kind);
    } catch (IOException e) {
      throw HostCalls.IO.translate(thread, e);
    }
  }

  public static Descriptor resolve(VmThread thread, Handle fileDescriptor) {
    return resolve(thread, fileDescriptor, Descriptor.class);
  }

  public int number(@Ref long fileDescriptor) {
    return number.getInt(fileDescriptor);
  }

  public void setNumber(@Ref long fileDescriptor, int fd) {
    number.setInt(fileDescriptor, fd);
  }

  @Nullable Descriptor find(@Ref long fileDescriptor) {
    return fileDescriptor == 0 ? null : open.find(number(fileDescriptor));
  }

  /** May block. */
  public void close(int fd) throws IOException {
    Descriptor descriptor = open.remove(fd);
    if (descriptor != null) {
      descriptor.close();
    }
  }

  /** Closes a descriptor for a running thread, and reports a failure to the guest. */
  public static void close(VmThread thread, int fd) {
    DescriptorTable table = of(thread);
    HostCalls.IO.run(thread, () -> table.close(fd));
  }

  /**
   * Closing a stream could wait for its reader or writer, so those stay open until the threads are
   * gone.
   */
  @Override
  public void wakeThreads() {
    open.removeIf(descriptor -> !(descriptor instanceof StreamDescriptor))
        .forEach(DescriptorTable::discard);
  }

  @Override
  public void release() {
    open.removeAll().forEach(DescriptorTable::discard);
  }

  public static void discard(Descriptor descriptor) {
    try {
      descriptor.close();
    } catch (IOException ignored) {
      // No guest is left to tell, and the others must still be closed.
    }
  }
}
