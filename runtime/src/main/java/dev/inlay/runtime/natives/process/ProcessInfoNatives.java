package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.host.HostProcesses;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the system says about a process. */
@NativesOf("java/lang/ProcessHandleImpl$Info")
public final class ProcessInfoNatives {
  private ProcessInfoNatives() {}

  @Native
  public static void info0(VmThread thread, Handle self, long pid) {
    HostProcesses processes = thread.vm.options.host.processes();
    Optional<ProcessHandle.Info> found =
        HostCalls.IO.get(thread, () -> processes.find(pid).map(ProcessHandle::info));
    if (found.isEmpty()) {
      return;
    }
    ProcessHandle.Info info = found.get();
    VmClass type = thread.classOf(self.get());
    Map.of("command", info.command(), "commandLine", info.commandLine(), "user", info.user())
        .forEach(
            (field, text) ->
                text.ifPresent(
                    value ->
                        type.field(field).setRef(thread, self, Strings.create(thread, value))));
    info.arguments()
        .ifPresent(
            words ->
                type.field("arguments")
                    .setRef(thread, self, GuestArrays.ofStrings(thread, List.of(words)).get()));
    info.startInstant()
        .ifPresent(time -> type.field("startTime").setLong(self.get(), time.toEpochMilli()));
    info.totalCpuDuration()
        .ifPresent(time -> type.field("totalTime").setLong(self.get(), time.toNanos()));
  }
}
