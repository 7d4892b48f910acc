package dev.inlay.runtime.boot;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import jdk.internal.misc.Signal;

/** Passes the process's signals on to a guest, if its machine was asked to. */
public final class Signals implements Signal.Handler {
  // The actions, as the JDK numbers them.
  private static final long REFUSED = -1;
  private static final long DEFAULT = 0;
  private static final long IGNORE = 1;
  private static final long GUEST_HANDLER = 2;

  private final Vm vm;
  private final Map<Integer, Signal> known = new HashMap<>();
  private final Map<Integer, Long> actions = new HashMap<>();

  public Signals(Vm vm) {
    this.vm = vm;
  }

  /** Has the guest start the thread that handles a signal. */
  public static void dispatch(VmThread thread, int number) {
    VmClass signal = thread.bootClass("jdk/internal/misc/Signal");
    Calls.call(thread, signal.method("dispatch", "(I)V"), number);
  }

  /** The number of a signal, or -1 if there is none of that name. */
  public synchronized int find(String name) {
    try {
      Signal signal = new Signal(name);
      known.put(signal.getNumber(), signal);
      return signal.getNumber();
    } catch (IllegalArgumentException e) {
      return -1;
    }
  }

  /** Sets the action for a signal that {@link #find} has found, and returns the one before. */
  public synchronized long handle(int number, long action) {
    Long previous = actions.put(number, action);
    if (vm.options.handleSignals) {
      Signal.Handler handler =
          action == GUEST_HANDLER ? this : action == IGNORE ? SIG_IGN : SIG_DFL;
      try {
        if (Signal.handle(Objects.requireNonNull(known.get(number)), handler) == SIG_IGN) {
          return IGNORE;
        }
      } catch (IllegalArgumentException e) {
        return REFUSED;
      }
    }
    return previous == null ? DEFAULT : previous;
  }

  @Override
  public void handle(Signal signal) {
    new Dispatcher(signal).launch();
  }

  private final class Dispatcher extends Carrier {
    private final Signal signal;

    Dispatcher(Signal signal) {
      super(vm, "inlay-signal", 0);
      this.signal = signal;
    }

    @Override
    protected void work() {
      try {
        HostedThreads.begin(thread, "Signal Dispatcher", true);
        dispatch(thread, signal.getNumber());
        vm.threads.end(thread);
      } catch (GuestException e) {
        vm.options
            .host
            .streams()
            .report("inlay: the guest could not start its handler for " + signal);
      }
    }
  }
}
