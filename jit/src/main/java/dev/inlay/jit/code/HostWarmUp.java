package dev.inlay.jit.code;

import dev.inlay.runtime.memory.Memory;
import java.lang.reflect.Field;
import java.util.concurrent.locks.LockSupport;

/**
 * Has the host compile fresh code before any guest runs it. The host's interpreter makes a native
 * call for each access to memory, and so is many times slower on that code than Inlay's own.
 *
 * <p>Code that is called with no thread returns {@link #STAMP} and does nothing else. The host's
 * compilers take a static final field for a constant, while its interpreter reads the field. So
 * once the field has been changed, a stale answer shows that the host has compiled the code.
 */
public final class HostWarmUp {
  /** Not a constant expression, which javac would fold. */
  public static final long STAMP = System.nanoTime();

  private static final Field STAMP_FIELD = stampField();

  /** The host looks at a method's count once in this many calls. */
  private static final int CALLS = 128;

  private static final long FIRST_PAUSE_NANOS = 100_000;
  private static final long LONGEST_PAUSE_NANOS = 40_000_000;

  private HostWarmUp() {}

  /** Returns once the host has compiled the code, or after about a fifth of a second. */
  @SuppressWarnings("NullAway")
  public static void await(CompiledCode code) {
    for (long pause = FIRST_PAUSE_NANOS; pause < LONGEST_PAUSE_NANOS; pause += pause / 4) {
      long current = Memory.incrementStatic(STAMP_FIELD);
      for (int i = 0; i < CALLS; i++) {
        if (code.call(null, 0, 0, 0, 0) < current) {
          return;
        }
      }
      LockSupport.parkNanos(pause);
    }
  }

  private static Field stampField() {
    try {
      return HostWarmUp.class.getField("STAMP");
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException(e);
    }
  }
}
