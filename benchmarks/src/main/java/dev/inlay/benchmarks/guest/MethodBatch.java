package dev.inlay.benchmarks.guest;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Calls a user's method. Digesting a large result could take longer than the call, so it is done
 * only for the first batch, and for an empty one, which are not timed.
 */
final class MethodBatch implements Batch {
  private static final String PROPERTY = "inlay.bench.method";

  /** Volatile, so that a compiler can neither drop a call nor hoist it out of the loop. */
  private volatile @Nullable Object result;

  private boolean started;
  private long checksum;

  /** Compilers inline only a constant handle, and a property is the way into a static final. */
  private static final class Target {
    static final MethodHandle HANDLE = bind(System.getProperty(PROPERTY, ""));
  }

  private MethodBatch() {}

  static MethodBatch of(String name) {
    System.setProperty(PROPERTY, name);
    return new MethodBatch();
  }

  @Override
  public long run(int operations) throws Throwable {
    for (int i = 0; i < operations; i++) {
      result = (Object) Target.HANDLE.invokeExact();
    }
    if (!started || operations == 0) {
      started = true;
      checksum = Checksum.ofValue(result);
    }
    return checksum;
  }

  private static MethodHandle bind(String name) {
    int hash = name.indexOf('#');
    try {
      Class<?> holder = Class.forName(name.substring(0, hash));
      Method method = find(holder, name.substring(hash + 1));
      method.setAccessible(true);
      MethodHandle handle = MethodHandles.lookup().unreflect(method);
      if (!Modifier.isStatic(method.getModifiers())) {
        Constructor<?> constructor = holder.getDeclaredConstructor();
        constructor.setAccessible(true);
        handle = handle.bindTo(constructor.newInstance());
      }
      return handle.asType(MethodType.methodType(Object.class));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("cannot call " + name, e);
    }
  }

  private static Method find(Class<?> holder, String name) throws NoSuchMethodException {
    try {
      return holder.getDeclaredMethod(name);
    } catch (NoSuchMethodException notDeclared) {
      return holder.getMethod(name);
    }
  }
}
