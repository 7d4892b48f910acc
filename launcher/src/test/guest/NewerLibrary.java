// jdks: 21 25
// modes: mixed stress
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static support.Show.hot;
import static support.Show.kind;
import static support.Show.value;

import java.io.FileInputStream;
import java.io.InputStream;
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import jdk.net.ExtendedSocketOptions;

/** The natives and intrinsics that the library gained after JDK 17. */
public class NewerLibrary {
  protected static final class Inner {}

  public static void main(String[] arguments) throws Exception {
    hot("hashes", NewerLibrary::hashes);
    hot("decoding", NewerLibrary::decode);
    for (Class<?> type : List.of(Inner.class, Inner[].class, Runnable.class, int.class)) {
      hot("flags", () -> List.of(type.accessFlags(), type.isInterface(), type.isPrimitive()));
    }
    Method method = NewerLibrary.class.getDeclaredMethod("divide", long.class, int.class);
    hot("reflected", () -> method.invoke(null, 7, (short) 2));
    hot("thrown", () -> method.invoke(null, 7L, 0));
    kind("mismatch", () -> method.invoke(null, 7L, 2L));
    for (Option option : Option.values()) {
      if (option != Option.SHOW_HIDDEN_FRAMES) {
        value(option.name(), () -> walk(EnumSet.of(option, Option.RETAIN_CLASS_REFERENCE), 40));
      }
    }
    value("files", NewerLibrary::files);
    value("device", NewerLibrary::device);
    value("fragments", NewerLibrary::fragments);
  }

  static long divide(long dividend, int divisor) {
    return dividend / divisor;
  }

  static Object hashes() {
    Random random = new Random(1);
    int digest = 0;
    for (int length = 0; length < 10; length++) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      int[] ints = random.ints(length).toArray();
      short[] shorts = new short[length];
      char[] chars = new char[length];
      for (int i = 0; i < length; i++) {
        shorts[i] = (short) ints[i];
        chars[i] = (char) ints[i];
      }
      int[] hashes = {
        Arrays.hashCode(bytes),
        Arrays.hashCode(shorts),
        Arrays.hashCode(chars),
        Arrays.hashCode(ints),
        new String(chars).hashCode(),
        "\u00e9".repeat(length).hashCode()
      };
      for (int hash : hashes) {
        digest = digest * 17 + hash;
      }
    }
    return digest;
  }

  /** The first character that does not fit comes at each position of two words. */
  static Object decode() {
    StringBuilder all = new StringBuilder();
    for (int at = 0; at < 18; at++) {
      char[] text = ("a".repeat(at) + "\u20acb").toCharArray();
      byte[] bytes = new String(text).getBytes(UTF_8);
      all.append(new String(bytes, UTF_8)).append(new String(bytes, US_ASCII));
    }
    return all.toString().hashCode();
  }

  static Object walk(EnumSet<Option> options, int depth) {
    if (depth > 0) {
      return walk(options, depth - 1);
    }
    StackWalker walker = StackWalker.getInstance(options);
    List<StackFrame> frames = walker.walk(stream -> stream.toList());
    StackFrame last = frames.get(frames.size() - 1);
    kind("method", () -> List.of(last.getMethodName(), last.getMethodType(), last));
    return List.of(frames.size(), last.getDeclaringClass(), walker.getCallerClass());
  }

  static Object files() throws Exception {
    Path file = Files.writeString(Path.of("file"), "some text");
    Path link = Files.createSymbolicLink(Path.of("link"), Path.of("absent"));
    FileTime time = FileTime.fromMillis(1_000_000_123);
    Files.getFileAttributeView(link, BasicFileAttributeView.class, NOFOLLOW_LINKS)
        .setTimes(time, time, null);
    List<Object> seen = new ArrayList<>(List.of(Files.getLastModifiedTime(link, NOFOLLOW_LINKS)));
    seen.addAll(List.of(Files.exists(link), Files.notExists(link), Files.isReadable(link)));
    try (FileChannel from = FileChannel.open(file);
        FileChannel to = FileChannel.open(Path.of("copy"), CREATE, WRITE);
        InputStream in = Files.newInputStream(file)) {
      seen.add(to.transferFrom(from.position(2), 1, 100));
      seen.addAll(List.of(in.skip(3), in.available(), in.skip(100), in.available()));
    }
    seen.add(Files.readAllBytes(Path.of("copy")));
    return seen.toArray();
  }

  static Object device() throws Exception {
    try (InputStream empty = new FileInputStream("/dev/null");
        InputStream zeros = Files.newInputStream(Path.of("/dev/zero"))) {
      return new Object[] {empty.readAllBytes(), zeros.readNBytes(2), zeros.available()};
    }
  }

  static Object fragments() throws Exception {
    try (DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET)) {
      channel.setOption(ExtendedSocketOptions.IP_DONTFRAGMENT, true);
      return channel.getOption(ExtendedSocketOptions.IP_DONTFRAGMENT);
    }
  }
}
