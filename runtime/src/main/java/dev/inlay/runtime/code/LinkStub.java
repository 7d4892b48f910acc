package dev.inlay.runtime.code;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;

/** The code of a method that has never been called: it finds the real code and steps aside. */
public final class LinkStub extends Code {
  private final VmMethod method;

  public LinkStub(VmMethod method) {
    this.method = method;
  }

  @Override
  @DontInline
  public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
    Code code;
    try {
      code = link(thread, fp, a0);
    } catch (GuestException e) {
      thread.sp = fp;
      Throwables.deliver(thread, e);
      return 0;
    }
    return thread
        .vm
        .methodArea
        .methods
        .replaceCode(method, this, code)
        .call(thread, fp, a0, a1, a2);
  }

  private Code link(VmThread thread, @Address long fp, long receiver) {
    if (method.isAbstract()) {
      thread.sp = fp;
      throw AbstractCall.error(thread, thread.classOf(receiver), method);
    }
    Code bound = thread.vm.natives.bind(method);
    return bound != null ? bound : thread.vm.engine.prepare(thread, method);
  }
}
