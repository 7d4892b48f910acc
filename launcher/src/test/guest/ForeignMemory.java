// jdks: 21 25
// javac 21: --enable-preview --release 21
// options 21: --enable-preview
// modes: mixed stress
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static support.Show.hot;
import static support.Show.hotKind;
import static support.Show.kind;
import static support.Show.value;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;

/** Memory segments, in each kind of arena. */
public class ForeignMemory {
  public static void main(String[] arguments) {
    Arena confined = Arena.ofConfined();
    MemorySegment segment = confined.allocate(64, 8);
    hot("values", () -> readBack(segment));
    hot("on the heap", () -> readBack(MemorySegment.ofArray(new long[8])));
    hot("bulk", () -> bulk(segment));
    hotKind("past the end", () -> segment.get(JAVA_LONG, 64));
    hotKind("misaligned", () -> segment.get(JAVA_LONG, 1));
    kind("read only", () -> segment.asReadOnly().fill((byte) 1));
    value("pointer", () -> point(segment));
    value("other thread", () -> elsewhere(new FutureTask<>(() -> segment.get(JAVA_INT, 0))));
    confined.close();
    hot("closed", () -> segment.get(JAVA_INT, 0));
    value("automatic", () -> Arena.ofAuto().allocate(3).toArray(JAVA_BYTE));
    value("mapped", ForeignMemory::mapped);
    value("closed under a reader", ForeignMemory::closeUnderReader);
  }

  static Object readBack(MemorySegment segment) {
    segment.set(JAVA_INT, 0, 0x01020304);
    segment.setAtIndex(JAVA_DOUBLE, 1, -2.5);
    return List.of(
        segment.get(JAVA_BYTE, 0),
        segment.get(JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN), 0),
        segment.asSlice(8).get(JAVA_DOUBLE, 0));
  }

  static Object bulk(MemorySegment segment) {
    int[] numbers = {1, 2, 3, 4};
    segment.fill((byte) 9).copyFrom(MemorySegment.ofArray(numbers));
    MemorySegment.copy(numbers, 0, segment, JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN), 16, 4);
    return new Object[] {
      segment.asSlice(0, 36).toArray(JAVA_INT),
      segment.mismatch(MemorySegment.ofArray(new int[] {1, 2, 5})),
      segment.asByteBuffer().getInt(20)
    };
  }

  static Object point(MemorySegment segment) {
    segment.set(ADDRESS, 0, segment.asSlice(24));
    return segment.get(ADDRESS, 0).address() - segment.address();
  }

  static Object elsewhere(FutureTask<Object> task) throws Exception {
    new Thread(task).start();
    return task.get();
  }

  static Object mapped() throws Exception {
    Path file = Path.of("mapped");
    try (FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
        Arena arena = Arena.ofShared()) {
      MemorySegment segment = channel.map(FileChannel.MapMode.READ_WRITE, 2, 4, arena);
      segment.fill((byte) 5).force();
    }
    return Files.readAllBytes(file);
  }

  /** The block is so large that freeing it unmaps it, and a late read would end the process. */
  static Object closeUnderReader() throws Exception {
    Arena arena = Arena.ofShared();
    MemorySegment segment = arena.allocate(40 << 20);
    CountDownLatch warm = new CountDownLatch(1);
    FutureTask<Object> reader =
        new FutureTask<>(
            () -> {
              long sum = spin(segment, 200_000);
              warm.countDown();
              return sum + spin(segment, Long.MAX_VALUE);
            });
    new Thread(reader).start();
    warm.await();
    Thread.sleep(100);
    while (arena.scope().isAlive()) {
      try {
        arena.close();
      } catch (IllegalStateException busy) {
        // JDK 21 may refuse while the other thread is in the middle of an access.
        Thread.yield();
      }
    }
    return reader.get();
  }

  static long spin(MemorySegment segment, long count) {
    long sum = 0;
    for (long i = 0; i < count; i++) {
      sum += segment.get(JAVA_BYTE, i & 0xfff);
    }
    return sum;
  }
}
