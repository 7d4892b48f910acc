package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.misc.NativeMemory;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Decompression. */
@NativesOf("java/util/zip/Inflater")
public final class InflaterNatives {
  private InflaterNatives() {}

  @Native
  public static long init(VmThread thread, boolean nowrap) {
    NativeMemory.of(thread).charge(thread, ZipStreams.INFLATER_BYTES);
    return ZipStreams.of(thread).inflaters.add(new Inflater(nowrap));
  }

  @Native
  public static void setDictionary(VmThread thread, long id, Handle array, int offset, int length) {
    useDictionary(inflater(thread, id), Regions.of(array, offset, length));
  }

  @Native
  public static void setDictionaryBuffer(VmThread thread, long id, @Address long from, int length) {
    useDictionary(inflater(thread, id), Memory.asBuffer(from, length));
  }

  @Native
  public static long inflateBytesBytes(
      VmThread thread,
      Handle self,
      long id,
      Handle in,
      int inOffset,
      int inLength,
      Handle out,
      int outOffset,
      int outLength) {
    return inflate(
        thread,
        self,
        id,
        Regions.of(in, inOffset, inLength),
        Regions.of(out, outOffset, outLength));
  }

  @Native
  public static long inflateBytesBuffer(
      VmThread thread,
      Handle self,
      long id,
      Handle in,
      int inOffset,
      int inLength,
      @Address long out,
      int outLength) {
    return inflate(
        thread, self, id, Regions.of(in, inOffset, inLength), Memory.asBuffer(out, outLength));
  }

  @Native
  public static long inflateBufferBytes(
      VmThread thread,
      Handle self,
      long id,
      @Address long in,
      int inLength,
      Handle out,
      int outOffset,
      int outLength) {
    return inflate(
        thread, self, id, Memory.asBuffer(in, inLength), Regions.of(out, outOffset, outLength));
  }

  @Native
  public static long inflateBufferBuffer(
      VmThread thread,
      Handle self,
      long id,
      @Address long in,
      int inLength,
      @Address long out,
      int outLength) {
    return inflate(
        thread, self, id, Memory.asBuffer(in, inLength), Memory.asBuffer(out, outLength));
  }

  @Native
  public static int getAdler(VmThread thread, long id) {
    return inflater(thread, id).getAdler();
  }

  @Native
  public static void reset(VmThread thread, long id) {
    inflater(thread, id).reset();
  }

  @Native
  public static void end(VmThread thread, long id) {
    Inflater inflater = ZipStreams.of(thread).inflaters.remove(id);
    if (inflater != null) {
      inflater.end();
      NativeMemory.of(thread).refund(ZipStreams.INFLATER_BYTES);
    }
  }

  private static long inflate(
      VmThread thread, Handle self, long id, ByteBuffer in, ByteBuffer out) {
    Inflater inflater = inflater(thread, id);
    inflater.setInput(in);
    try {
      inflater.inflate(out);
    } catch (DataFormatException e) {
      VmClass type = thread.bootClass("java/util/zip/Inflater");
      type.field("inputConsumed").setInt(self.get(), in.position());
      type.field("outputConsumed").setInt(self.get(), out.position());
      throw new GuestException("java/util/zip/DataFormatException", e.getMessage());
    }
    return Regions.progress(thread, in, out, inflater.finished(), inflater.needsDictionary());
  }

  private static void useDictionary(Inflater inflater, ByteBuffer dictionary) {
    try {
      inflater.setDictionary(dictionary);
    } catch (IllegalArgumentException e) {
      throw GuestException.of("IllegalArgumentException", e.getMessage());
    }
  }

  private static Inflater inflater(VmThread thread, long id) {
    return ZipStreams.of(thread).inflaters.get(id);
  }
}
