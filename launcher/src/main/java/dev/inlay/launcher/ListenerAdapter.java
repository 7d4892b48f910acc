package dev.inlay.launcher;

import dev.inlay.runtime.events.Compilation;
import dev.inlay.runtime.events.Deoptimization;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.heap.CollectionEvent;
import java.time.Duration;

/** Tells a host's listener of the machine's events, in terms that name nothing inside it. */
final class ListenerAdapter implements VmListener {
  private final GuestListener listener;

  ListenerAdapter(GuestListener listener) {
    this.listener = listener;
  }

  @Override
  public void compiled(Compilation compilation) {
    listener.compiled(
        compilation.code().method().toString(), Duration.ofNanos(compilation.nanos()));
  }

  @Override
  public void deoptimized(Deoptimization deoptimization) {
    listener.deoptimized(deoptimization.code().method().toString(), deoptimization.reason());
  }

  @Override
  public void collected(CollectionEvent event) {
    listener.collected(
        event.full(), event.before().used(), event.after().used(), Duration.ofNanos(event.nanos()));
  }
}
