package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.misc.NativeMemory;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** Compression. */
@NativesOf("java/util/zip/Deflater")
public final class DeflaterNatives {
  private static final int FINISH = 4;

  private DeflaterNatives() {}

  @Native
  public static long init(VmThread thread, int level, int strategy, boolean nowrap) {
    NativeMemory.of(thread).charge(thread, ZipStreams.DEFLATER_BYTES);
    try {
      Deflater deflater = new Deflater(level, nowrap);
      deflater.setStrategy(strategy);
      return ZipStreams.of(thread).deflaters.add(deflater);
    } catch (IllegalArgumentException e) {
      NativeMemory.of(thread).refund(ZipStreams.DEFLATER_BYTES);
      throw GuestException.of("IllegalArgumentException", e.getMessage());
    }
  }

  @Native
  public static void setDictionary(VmThread thread, long id, Handle array, int offset, int length) {
    useDictionary(deflater(thread, id), Regions.of(array, offset, length));
  }

  @Native
  public static void setDictionaryBuffer(VmThread thread, long id, @Address long from, int length) {
    useDictionary(deflater(thread, id), Memory.asBuffer(from, length));
  }

  @Native
  public static long deflateBytesBytes(
      VmThread thread,
      long id,
      Handle in,
      int inOffset,
      int inLength,
      Handle out,
      int outOffset,
      int outLength,
      int flush,
      int settings) {
    ByteBuffer input = Regions.of(in, inOffset, inLength);
    return deflate(thread, id, input, Regions.of(out, outOffset, outLength), flush, settings);
  }

  @Native
  public static long deflateBytesBuffer(
      VmThread thread,
      long id,
      Handle in,
      int inOffset,
      int inLength,
      @Address long out,
      int outLength,
      int flush,
      int settings) {
    ByteBuffer input = Regions.of(in, inOffset, inLength);
    return deflate(thread, id, input, Memory.asBuffer(out, outLength), flush, settings);
  }

  @Native
  public static long deflateBufferBytes(
      VmThread thread,
      long id,
      @Address long in,
      int inLength,
      Handle out,
      int outOffset,
      int outLength,
      int flush,
      int settings) {
    ByteBuffer input = Memory.asBuffer(in, inLength);
    return deflate(thread, id, input, Regions.of(out, outOffset, outLength), flush, settings);
  }

  @Native
  public static long deflateBufferBuffer(
      VmThread thread,
      long id,
      @Address long in,
      int inLength,
      @Address long out,
      int outLength,
      int flush,
      int settings) {
    ByteBuffer input = Memory.asBuffer(in, inLength);
    return deflate(thread, id, input, Memory.asBuffer(out, outLength), flush, settings);
  }

  @Native
  public static int getAdler(VmThread thread, long id) {
    return deflater(thread, id).getAdler();
  }

  @Native
  public static void reset(VmThread thread, long id) {
    deflater(thread, id).reset();
  }

  @Native
  public static void end(VmThread thread, long id) {
    Deflater deflater = ZipStreams.of(thread).deflaters.remove(id);
    if (deflater != null) {
      deflater.end();
      NativeMemory.of(thread).refund(ZipStreams.DEFLATER_BYTES);
    }
  }

  /**
   * The lowest bit of {@code settings} says that a new strategy (2 bits) and level follow. The host
   * keeps a change pending for as long as zlib needs, so the guest is told that it is done.
   */
  private static long deflate(
      VmThread thread, long id, ByteBuffer in, ByteBuffer out, int flush, int settings) {
    Deflater deflater = deflater(thread, id);
    if ((settings & 1) != 0) {
      deflater.setStrategy(settings >> 1 & 3);
      deflater.setLevel(settings >> 3);
    }
    if (flush == FINISH) {
      deflater.finish();
    }
    deflater.setInput(in);
    deflater.deflate(out, flush == FINISH ? Deflater.NO_FLUSH : flush);
    return Regions.progress(thread, in, out, deflater.finished(), false);
  }

  private static void useDictionary(Deflater deflater, ByteBuffer dictionary) {
    try {
      deflater.setDictionary(dictionary);
    } catch (IllegalArgumentException e) {
      throw GuestException.of("IllegalArgumentException", e.getMessage());
    }
  }

  private static Deflater deflater(VmThread thread, long id) {
    return ZipStreams.of(thread).deflaters.get(id);
  }
}
