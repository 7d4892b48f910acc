package dev.inlay.runtime.natives.io;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A host stream: one of the standard three, or a pipe to a child process. */
public final class StreamDescriptor extends Descriptor {
  private static final int CHUNK = 64 << 10;

  private final @Nullable InputStream in;
  private final @Nullable OutputStream out;
  private final boolean isOwned;
  private volatile boolean isHandedOver;

  private StreamDescriptor(@Nullable InputStream in, @Nullable OutputStream out, boolean isOwned) {
    this.in = in;
    this.out = out;
    this.isOwned = isOwned;
  }

  /** A stream that is closed with the descriptor. */
  public static StreamDescriptor owning(InputStream in) {
    return new StreamDescriptor(in, null, true);
  }

  public static StreamDescriptor owning(OutputStream out) {
    return new StreamDescriptor(null, out, true);
  }

  static StreamDescriptor standard(InputStream in) {
    return new StreamDescriptor(in, null, false);
  }

  static StreamDescriptor standard(OutputStream out) {
    return new StreamDescriptor(null, out, false);
  }

  public boolean isStandard() {
    return !isOwned;
  }

  /** A second descriptor, which takes over the duty of closing the stream. */
  public StreamDescriptor handOver() {
    isHandedOver = true;
    return new StreamDescriptor(in, out, isOwned);
  }

  @Override
  public int read(ByteBuffer buffer) throws IOException {
    if (in instanceof FileInputStream file) {
      return file.getChannel().read(buffer);
    }
    byte[] bytes = new byte[Math.min(buffer.remaining(), CHUNK)];
    int count = input().read(bytes);
    buffer.put(bytes, 0, Math.max(count, 0));
    return count;
  }

  @Override
  public int write(ByteBuffer buffer) throws IOException {
    byte[] bytes = new byte[Math.min(buffer.remaining(), CHUNK)];
    buffer.get(bytes);
    if (out == null) {
      throw bad();
    }
    out.write(bytes);
    out.flush();
    return bytes.length;
  }

  @Override
  public int available() throws IOException {
    return in == null ? 0 : in.available();
  }

  @Override
  public long skip(long count) throws IOException {
    return input().skip(count);
  }

  @Override
  public FileChannel file() throws IOException {
    if (in instanceof FileInputStream file) {
      return file.getChannel();
    }
    return out instanceof FileOutputStream file ? file.getChannel() : super.file();
  }

  @Override
  public boolean needsSignal() {
    return in instanceof FileInputStream;
  }

  @Override
  public void close() throws IOException {
    if (isOwned && !isHandedOver) {
      Objects.requireNonNull(in != null ? in : out).close();
    }
  }

  private InputStream input() throws IOException {
    if (in == null) {
      throw bad();
    }
    return in;
  }
}
