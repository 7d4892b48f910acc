import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;

/**
 * Defines, links and perhaps runs each class of a batch in a loader of its own, and prints one line
 * about it. The same program runs on both JVMs.
 *
 * <p>Arguments: the batch file, the number of trials to skip, and the milliseconds after which a
 * trial counts as endless. It then prints "endless" and ends the process.
 */
public class Trials {
  static final Map<String, byte[]> LIBRARY = new HashMap<>();
  static volatile int started;

  static class Sandbox extends ClassLoader {
    final String subject;
    final byte[] bytes;

    Sandbox(String subject, byte[] bytes) {
      super(getPlatformClassLoader());
      this.subject = subject;
      this.bytes = bytes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] file = name.equals(subject) ? bytes : LIBRARY.get(name);
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, file, 0, file.length);
    }
  }

  static String attempt(String name, byte[] bytes, boolean runs) {
    Class<?> type;
    try {
      type = new Sandbox(name, bytes).loadClass(name);
      // Links the class without initialising it.
      type.getFields();
    } catch (Throwable refusal) {
      return "refused " + refusal.getClass().getName();
    }
    try {
      return runs ? "accepted, gives " + type.getMethod("run").invoke(null) : "accepted";
    } catch (InvocationTargetException e) {
      return "accepted, throws " + e.getCause().getClass().getName();
    } catch (Throwable e) {
      return "accepted, throws " + e.getClass().getName();
    }
  }

  static void watch(long patience) {
    try {
      for (int seen = -1; seen != started; Thread.sleep(patience)) {
        seen = started;
      }
    } catch (InterruptedException e) {
      return;
    }
    // Holding the stream keeps a trial that ends just now from adding a line.
    synchronized (System.out) {
      System.out.println("endless");
      Runtime.getRuntime().halt(0);
    }
  }

  static byte[] readBytes(DataInputStream in) throws IOException {
    return in.readNBytes(in.readInt());
  }

  public static void main(String[] arguments) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(arguments[0])))) {
      for (int left = in.readInt(); left > 0; left--) {
        LIBRARY.put(in.readUTF(), readBytes(in));
      }
      int count = in.readInt();
      int first = Integer.parseInt(arguments[1]);
      Thread watchdog = new Thread(() -> watch(Long.parseLong(arguments[2])));
      watchdog.setDaemon(true);
      for (int i = 0; i < count; i++) {
        String name = in.readUTF();
        byte[] bytes = readBytes(in);
        boolean runs = in.readBoolean();
        if (i == first) {
          watchdog.start();
        }
        if (i >= first) {
          started = i;
          System.out.println(attempt(name, bytes, runs));
        }
      }
    }
  }
}
