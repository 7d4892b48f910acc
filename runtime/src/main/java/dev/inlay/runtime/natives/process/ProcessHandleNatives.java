package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Finding, awaiting and ending processes. A start time tells a process from a later one with its
 * id.
 */
@NativesOf("java/lang/ProcessHandleImpl")
public final class ProcessHandleNatives {
  private static final long UNKNOWN = -1;
  private static final int NOT_A_CHILD = -2;
  private static final long ANY_TIME = 0;

  private ProcessHandleNatives() {}

  @Native
  public static void initNative() {}

  @Native
  public static long getCurrentPid0() {
    return ProcessHandle.current().pid();
  }

  /** Gives the start time of a live process. */
  @Native
  public static long isAlive0(VmThread thread, long pid) {
    return HostCalls.IO.get(
        thread,
        () -> find(thread, pid, ANY_TIME).map(ProcessHandleNatives::startTime).orElse(UNKNOWN));
  }

  @Native
  public static long parent0(VmThread thread, long pid, long startTime) {
    return HostCalls.IO.get(
        thread,
        () -> find(thread, pid, startTime).map(ProcessHandleNatives::parent).orElse(UNKNOWN));
  }

  @Native
  public static boolean destroy0(VmThread thread, long pid, long startTime, boolean force) {
    return HostCalls.IO.get(
        thread,
        () ->
            find(thread, pid, startTime)
                .map(process -> force ? process.destroyForcibly() : process.destroy())
                .orElse(false));
  }

  @Native
  public static int waitForProcessExit0(VmThread thread, long pid, boolean reap) {
    Children children = Children.of(thread);
    Child child = children.find(pid);
    if (child == null) {
      return NOT_A_CHILD;
    }
    int status = HostCalls.IO.get(thread, child::waitForExit);
    if (reap) {
      children.remove(child);
    }
    return status;
  }

  /** Lists the children of a process, or all for 0. Gives their number, even if fewer fit. */
  @Native
  public static int getProcessPids0(
      VmThread thread, long pid, Handle pids, Handle parents, Handle startTimes) {
    List<long[]> rows =
        HostCalls.IO.get(
            thread,
            () ->
                thread.vm.options.host.processes().all().stream()
                    .filter(process -> pid == 0 || parent(process) == pid)
                    .map(process -> new long[] {process.pid(), parent(process), startTime(process)})
                    .toList());
    List<Handle> columns = List.of(pids, parents, startTimes);
    for (int column = 0; column < columns.size(); column++) {
      long array = columns.get(column).get();
      int length = array == 0 ? 0 : Math.min(rows.size(), ObjectLayout.length(array));
      for (int row = 0; row < length; row++) {
        Memory.putLong(GuestArrays.element(array, row, Kind.LONG.shift), rows.get(row)[column]);
      }
    }
    return rows.size();
  }

  private static Optional<ProcessHandle> find(VmThread thread, long pid, long startTime) {
    return thread
        .vm
        .options
        .host
        .processes()
        .find(pid)
        .filter(process -> startTime == ANY_TIME || startTime == startTime(process));
  }

  private static long parent(ProcessHandle process) {
    return process.parent().map(ProcessHandle::pid).orElse(UNKNOWN);
  }

  private static long startTime(ProcessHandle process) {
    return process.info().startInstant().map(Instant::toEpochMilli).orElse(ANY_TIME);
  }
}
