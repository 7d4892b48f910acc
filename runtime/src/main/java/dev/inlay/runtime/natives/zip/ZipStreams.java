package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.Service;
import dev.inlay.runtime.natives.io.SlotTable;
import dev.inlay.runtime.thread.VmThread;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** One machine's zlib streams. The guest holds their numbers in place of addresses. */
final class ZipStreams implements Service {
  // What zlib documents for its default window and memory level.
  static final int INFLATER_BYTES = 40 << 10;
  static final int DEFLATER_BYTES = 264 << 10;

  final SlotTable<Inflater> inflaters = new SlotTable<>(1);
  final SlotTable<Deflater> deflaters = new SlotTable<>(1);

  static ZipStreams of(VmThread thread) {
    return thread.vm.service(ZipStreams.class, vm -> new ZipStreams());
  }

  @Override
  public void release() {
    inflaters.removeAll().forEach(Inflater::end);
    deflaters.removeAll().forEach(Deflater::end);
  }
}
