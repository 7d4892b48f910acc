package dev.inlay.runtime.natives.nio;

import static dev.inlay.runtime.natives.nio.UnixCalls.UNIX;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.thread.VmThread;

/** The owners and groups of files. */
@NativesOf("sun/nio/fs/UnixNativeDispatcher")
public final class UnixAccountNatives {
  private UnixAccountNatives() {}

  @Native
  public static byte[] getpwuid(VmThread thread, int uid) {
    return NativeText.encode(UNIX.get(thread, () -> Accounts.USERS.checked(thread).name(uid)));
  }

  @Native
  public static byte[] getgrgid(VmThread thread, int gid) {
    return NativeText.encode(UNIX.get(thread, () -> Accounts.GROUPS.checked(thread).name(gid)));
  }

  @Native
  public static int getpwnam0(VmThread thread, @Address long name) {
    return UNIX.get(thread, () -> Accounts.USERS.checked(thread).id(NativeText.at(name)));
  }

  @Native
  public static int getgrnam0(VmThread thread, @Address long name) {
    return UNIX.get(thread, () -> Accounts.GROUPS.checked(thread).id(NativeText.at(name)));
  }
}
