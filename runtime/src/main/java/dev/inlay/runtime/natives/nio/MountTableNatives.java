package dev.inlay.runtime.natives.nio;

import static dev.inlay.runtime.natives.nio.UnixCalls.UNIX;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.Descriptor;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the table of mounted file systems, for file stores. A table is known by a descriptor. */
@NativesOf({"sun/nio/fs/LinuxNativeDispatcher", "sun/nio/fs/UnixNativeDispatcher"})
public final class MountTableNatives {
  private static final String[] COLUMNS = {"name", "dir", "fstype", "opts"};
  private static final int END = -1;

  /** The lines hold one character a byte. */
  private static final class Table extends Descriptor {
    private final List<String> lines;
    private int next;

    Table(List<String> lines) {
      this.lines = lines;
    }

    @Nullable String nextLine() {
      return next < lines.size() ? lines.get(next++) : null;
    }

    @Override
    public void close() {}
  }

  private MountTableNatives() {}

  @Native
  public static void init() {}

  @Native
  public static long setmntent0(VmThread thread, @Address long path, @Address long mode) {
    List<String> lines =
        UNIX.get(
            thread,
            () ->
                Files.readAllLines(
                    NativePaths.at(thread, path, HostFiles.Use.READ), StandardCharsets.ISO_8859_1));
    return DescriptorTable.of(thread).add(new Table(lines));
  }

  @Native
  public static int getlinelen(VmThread thread, long stream) {
    String line = table(thread, stream).nextLine();
    return line == null ? END : line.length() + 1;
  }

  @Native
  public static void rewind(VmThread thread, long stream) {
    table(thread, stream).next = 0;
  }

  @Native
  public static int getmntent0(
      VmThread thread, long stream, Handle entry, @Address long buffer, int size) {
    String line = table(thread, stream).nextLine();
    String[] values = line == null ? new String[0] : line.split(" ", -1);
    if (values.length < COLUMNS.length) {
      return END;
    }
    for (int i = 0; i < COLUMNS.length; i++) {
      VmField field = thread.classOf(entry.nonNull()).field(COLUMNS[i]);
      field.setRef(thread, entry, GuestArrays.ofBytes(thread, unescape(values[i])));
    }
    return 0;
  }

  @Native
  public static void endmntent(VmThread thread, long stream) {
    DescriptorTable.close(thread, (int) stream);
  }

  /** White space in a name is written as a backslash and three octal digits. */
  private static byte[] unescape(String value) {
    return Pattern.compile("\\\\([0-7]{3})")
        .matcher(value)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 8))))
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  private static Table table(VmThread thread, long stream) {
    DescriptorTable descriptors = DescriptorTable.of(thread);
    return UNIX.get(thread, () -> descriptors.get((int) stream, Table.class));
  }
}
