package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Copies the host's attributes of a file into the guest's {@code UnixFileAttributes}. */
final class FileStatus {
  private static final List<String> NUMBERS =
      List.of("mode", "ino", "dev", "rdev", "nlink", "uid", "gid", "size");
  private static final List<String> TIMES =
      List.of("lastAccessTime", "lastModifiedTime", "ctime", "creationTime");
  private static final List<String> GUEST_TIMES = List.of("atime", "mtime", "ctime", "birthtime");

  /** Not {@code unix:*}, which would also look up the names of the owner and the group. */
  static final String ATTRIBUTES =
      "unix:" + String.join(",", NUMBERS) + "," + String.join(",", TIMES);

  private final List<VmField> numbers = new ArrayList<>();
  private final List<VmField> seconds = new ArrayList<>();
  private final List<VmField> nanoseconds = new ArrayList<>();

  private FileStatus(VmClass type) {
    for (String name : NUMBERS) {
      numbers.add(type.field("st_" + name));
    }
    for (String name : GUEST_TIMES) {
      seconds.add(type.field("st_" + name + "_sec"));
      nanoseconds.add(type.field("st_" + name + "_nsec"));
    }
  }

  static void store(VmThread thread, Map<String, Object> values, Handle result) {
    long object = result.nonNull();
    FileStatus fields =
        thread.vm.service(FileStatus.class, vm -> new FileStatus(thread.classOf(object)));
    for (int i = 0; i < NUMBERS.size(); i++) {
      Number number = (Number) Objects.requireNonNull(values.get(NUMBERS.get(i)));
      fields.numbers.get(i).set(thread, object, number.longValue());
    }
    for (int i = 0; i < TIMES.size(); i++) {
      Instant time = ((FileTime) Objects.requireNonNull(values.get(TIMES.get(i)))).toInstant();
      fields.seconds.get(i).setLong(object, time.getEpochSecond());
      fields.nanoseconds.get(i).setLong(object, time.getNano());
    }
  }
}
