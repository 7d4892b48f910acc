package dev.inlay.runtime.natives.nio;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.nio.file.StandardWatchEventKinds.OVERFLOW;

import dev.inlay.runtime.natives.channel.PipeEnd;
import dev.inlay.runtime.natives.channel.Waiters;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Pipe;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.Map;

/**
 * What the guest takes for an inotify instance: a pipe, which a host thread feeds from a host watch
 * service. An event is four ints (watch, mask, cookie, length of the name) and a name. All are
 * padded to one size that divides the guest's buffer, so that no read splits one.
 */
final class Watches extends PipeEnd.Loop {
  static final int HEADER_SIZE = 4 * Integer.BYTES;

  private static final int EVENT_SIZE = 512;
  private static final int IN_IGNORED = 0x8000;
  private static final Map<WatchEvent.Kind<?>, Integer> MASKS =
      Map.of(ENTRY_MODIFY, 0x2, ENTRY_CREATE, 0x100, ENTRY_DELETE, 0x200, OVERFLOW, 0x4000);

  private final WatchService service;
  private final Map<WatchKey, Integer> numbers = new HashMap<>();
  private final Map<Integer, WatchKey> keys = new HashMap<>();
  private int lastNumber;

  private Watches(Waiters waiters, WatchService service) throws IOException {
    super(waiters, Pipe.open());
    this.service = service;
  }

  static Watches open(Waiters waiters) throws IOException {
    Watches watches = new Watches(waiters, FileSystems.getDefault().newWatchService());
    Thread feeder = new Thread(watches::feed, "inlay-watches");
    feeder.setDaemon(true);
    feeder.start();
    return watches;
  }

  /** A directory that is watched already keeps its number. */
  synchronized int add(Path directory, int mask) throws IOException {
    WatchEvent.Kind<?>[] kinds =
        MASKS.keySet().stream()
            .filter(kind -> (mask & mask(kind)) != 0)
            .toArray(WatchEvent.Kind<?>[]::new);
    WatchKey key = directory.register(service, kinds);
    int number = numbers.computeIfAbsent(key, unused -> ++lastNumber);
    keys.put(number, key);
    return number;
  }

  synchronized void remove(int number) {
    WatchKey key = keys.remove(number);
    if (key != null) {
      numbers.remove(key);
      key.cancel();
    }
  }

  @Override
  public void close() throws IOException {
    try (service) {
      super.close();
    }
  }

  private synchronized int number(WatchKey key) {
    return numbers.getOrDefault(key, 0);
  }

  private void feed() {
    try {
      while (true) {
        WatchKey key = service.take();
        int number = number(key);
        for (WatchEvent<?> event : key.pollEvents()) {
          byte[] name =
              event.context() instanceof Path path ? NativePaths.toBytes(path) : new byte[0];
          for (int i = 0; i < event.count(); i++) {
            send(number, mask(event.kind()), name);
          }
        }
        if (!key.reset()) {
          remove(number);
          send(number, IN_IGNORED, new byte[0]);
        }
      }
    } catch (ClosedWatchServiceException | IOException | InterruptedException expected) {
      // The guest has closed its watch service.
    }
  }

  private void send(int number, int mask, byte[] name) throws IOException {
    ByteBuffer event = ByteBuffer.allocate(EVENT_SIZE).order(ByteOrder.nativeOrder());
    event.putInt(number).putInt(mask).putInt(0).putInt(EVENT_SIZE - HEADER_SIZE).put(name);
    writeFully(event.clear());
  }

  private static int mask(WatchEvent.Kind<?> kind) {
    return MASKS.getOrDefault(kind, 0);
  }
}
