package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Ref;

/** Releases, when closed, the handles that its thread made since it was opened. */
public final class HandleScope implements AutoCloseable {
  private final VmThread thread;
  private final @Address long mark;

  HandleScope(VmThread thread) {
    this.thread = thread;
    this.mark = thread.handleTop;
  }

  public Handle handle(@Ref long object) {
    return thread.handle(object);
  }

  @Override
  public void close() {
    thread.handleTop = mark;
  }
}
