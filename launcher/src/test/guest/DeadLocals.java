// modes: int mixed

import java.lang.ref.WeakReference;
import java.util.List;
import support.Show;

/** While there is room, an interpreted local keeps its object until it is overwritten. */
public class DeadLocals {
  static boolean survives(WeakReference<?> reference) {
    System.gc();
    return !reference.refersTo(null);
  }

  static Object local() {
    Object object = new int[] {7};
    WeakReference<Object> reference = new WeakReference<>(object);
    boolean kept = survives(reference) && survives(reference);
    int content = ((int[]) reference.get())[0];
    object = null;
    return List.of(kept, content, survives(reference));
  }

  static Object parameter(long wide, Object object) {
    return survives(new WeakReference<>(object));
  }

  static Object inHandler() {
    Object object = new Object();
    WeakReference<Object> reference = new WeakReference<>(object);
    try {
      throw new IllegalStateException();
    } catch (IllegalStateException e) {
      return survives(reference);
    }
  }

  static Object slotReused() {
    WeakReference<Object> reference;
    {
      Object first = new Object();
      Object second = List.of(first);
      reference = new WeakReference<>(second);
    }
    long number = 0x7fff_dead_beefL;
    return List.of(survives(reference), number);
  }

  /** The slot holds a number on one path, so the collector must not follow it. */
  static Object pathsDisagree(boolean numeric) {
    if (numeric) {
      long number = 0x7fff_dead_beefL;
      System.out.println(number);
    } else {
      Object object = List.of(1);
      System.out.println(object);
    }
    System.gc();
    return numeric;
  }

  /** Compiled code leaves numbers where the interpreter's dead references are. */
  static long afterCompiledLoop(int passes) {
    List<Integer> first = List.of(passes);
    List<Object> second = List.of(first, first);
    long sum = 0x7fff_dead_beefL + second.size();
    for (int i = 0; i < passes; i++) {
      sum += String.valueOf(i & 7).length();
      if (i == passes - 1) {
        System.gc();
      }
    }
    return sum;
  }

  public static void main(String[] arguments) {
    Show.value("local", DeadLocals::local);
    Show.value("parameter", () -> parameter(1, new Object()));
    Show.value("handler", DeadLocals::inHandler);
    Show.value("reused", DeadLocals::slotReused);
    Show.value("paths", () -> List.of(pathsDisagree(true), pathsDisagree(false)));
    Show.value("loop", () -> afterCompiledLoop(3_000_000));
  }
}
