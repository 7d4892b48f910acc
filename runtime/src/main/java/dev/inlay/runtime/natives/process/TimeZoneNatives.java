package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** The system's time zone. */
@NativesOf("java/util/TimeZone")
public final class TimeZoneNatives {
  private TimeZoneNatives() {}

  @Native
  public static String getSystemTimeZoneID(VmThread thread, String javaHome) {
    String zone = thread.vm.options.host.environment().getOrDefault("TZ", "");
    return zone.isEmpty()
        ? TimeZone.getDefault().getID()
        : withoutPrefix(withoutPrefix(zone, ":"), "posix/");
  }

  /** The fallback for a zone that the library does not know. */
  @Native
  public static String getSystemGMTOffsetID() {
    int seconds = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000;
    return seconds == 0 ? "GMT" : "GMT" + ZoneOffset.ofTotalSeconds(seconds).getId();
  }

  private static String withoutPrefix(String text, String prefix) {
    return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
  }
}
