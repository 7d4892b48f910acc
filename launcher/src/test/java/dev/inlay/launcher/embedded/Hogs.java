package dev.inlay.launcher.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.channels.Selector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.zip.Deflater;

/** Guests that take all they can, or never come back. */
public final class Hogs {
  private Hogs() {}

  /** Tells the host that the guest has come this far. */
  private static native void reached(String place);

  /** Takes until something refuses, and gives how many it took and what was thrown. */
  public static Object[] take(String what) throws Exception {
    byte[] classFile;
    try (InputStream in = Samples.class.getResourceAsStream("Samples.class")) {
      classFile = in.readAllBytes();
    }
    List<Object> taken = new ArrayList<>();
    try {
      while (true) {
        taken.add(
            switch (what) {
              case "heap" -> new byte[1 << 20];
              case "direct" -> ByteBuffer.allocateDirect(1 << 20);
              case "zlib" -> new Deflater();
              case "metadata" -> new Definer().define(classFile);
              case "descriptors" -> Selector.open();
              default -> start(Hogs::sleep);
            });
      }
    } catch (OutOfMemoryError | IOException e) {
      int count = taken.size();
      taken.clear();
      return new Object[] {count, e.toString()};
    }
  }

  /** The depth at which a thread that asked for a huge stack overflows. */
  public static int depth() throws InterruptedException {
    int[] depth = {0};
    Thread thread = new Thread(null, () -> recurse(depth), "deep", 1 << 30);
    thread.start();
    thread.join();
    return depth[0];
  }

  /** Never returns, and tries to survive whatever ends it. */
  public static void hang(String how) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> reached("hook")));
    while (true) {
      try {
        hangOnce(how);
      } catch (Throwable e) {
        reached("catch " + e);
      } finally {
        reached("finally");
      }
    }
  }

  /** Leaves threads, descriptors, a mapping and native memory for closing to deal with. */
  public static int litter(String file) throws IOException {
    FileChannel channel = FileChannel.open(Path.of(file));
    List<Object> kept =
        List.of(
            channel.map(FileChannel.MapMode.READ_ONLY, 0, 1),
            Selector.open(),
            ByteBuffer.allocateDirect(1 << 20),
            new Deflater(),
            start(Hogs::sleep));
    System.getProperties().put("kept", kept);
    return kept.size();
  }

  public static long startChild() throws IOException {
    return new ProcessBuilder("sleep", "60").start().pid();
  }

  private static void hangOnce(String how) throws Exception {
    if (how.equals("monitor")) {
      CountDownLatch locked = new CountDownLatch(1);
      start(() -> hold(locked));
      locked.await();
    }
    reached("start");
    switch (how) {
      case "loop" -> spin();
      case "allocation" -> churn();
      case "sleep" -> sleep();
      case "read" -> System.in.read();
      case "pipe" -> Pipe.open().source().read(ByteBuffer.allocate(1));
      case "select" -> Selector.open().select();
      case "monitor" -> hold(new CountDownLatch(1));
      case "initializer" -> Class.forName(Endless.class.getName());
      case "power" -> huge().modPow(huge().shiftRight(1), huge().add(BigInteger.TWO));
      default -> throw new IllegalArgumentException(how);
    }
  }

  private static BigInteger huge() {
    return BigInteger.ONE.shiftLeft(200_000).divide(BigInteger.valueOf(7)).setBit(0);
  }

  private static synchronized void hold(CountDownLatch locked) {
    locked.countDown();
    sleep();
  }

  private static void spin() {
    for (long i = 1; i != 0; i += 2) {
      // An odd number never comes to zero.
    }
  }

  private static void churn() {
    Object[] ring = new Object[1000];
    start(System::gc);
    for (int i = 0; ; i = (i + 1) % ring.length) {
      ring[i] = new int[i];
    }
  }

  private static void sleep() {
    try {
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException e) {
      reached("interrupted");
    }
  }

  private static void recurse(int[] depth) {
    depth[0]++;
    recurse(depth);
  }

  private static Thread start(Runnable task) {
    Thread thread = new Thread(task);
    thread.start();
    return thread;
  }

  private static final class Definer extends ClassLoader {
    Class<?> define(byte[] classFile) {
      return defineClass(null, classFile, 0, classFile.length);
    }
  }

  /** A second thread waits for its initialisation, which never ends. */
  private static final class Endless {
    static {
      start(Endless::touch);
      sleep();
    }

    private static void touch() {}
  }
}
