package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.natives.io.SlotTable;
import dev.inlay.runtime.thread.VmThread;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** One machine's zlib streams. The guest holds their numbers in place of addresses. */
final class ZipStreams implements AutoCloseable {
  final SlotTable<Inflater> inflaters = new SlotTable<>(1);
  final SlotTable<Deflater> deflaters = new SlotTable<>(1);

  static ZipStreams of(VmThread thread) {
    return thread.vm.service(ZipStreams.class, vm -> new ZipStreams());
  }

  @Override
  public void close() {
    inflaters.removeAll().forEach(Inflater::end);
    deflaters.removeAll().forEach(Deflater::end);
  }
}
