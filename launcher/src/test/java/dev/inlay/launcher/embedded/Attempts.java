package dev.inlay.launcher.embedded;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.SecureRandom;
import java.time.ZoneId;
import java.util.TreeMap;
import javax.crypto.Cipher;

/** Each way for a guest to reach outside its machine. */
public final class Attempts {
  private Attempts() {}

  /** Gives the result as text, or else the simple name of what was thrown. */
  public static String attempt(String what, String name) {
    try {
      return String.valueOf(what.contains("File") ? onFile(what, name) : elsewhere(what, name));
    } catch (Exception | LinkageError e) {
      return e.getClass().getSimpleName();
    }
  }

  private static Object onFile(String what, String name) throws IOException {
    Path path = Path.of(name);
    File file = new File(name);
    return switch (what) {
      case "Files.readString" -> Files.readString(path);
      case "Files.writeString" -> Files.writeString(path, "written").equals(path);
      case "Files.deleteIfExists" -> Files.deleteIfExists(path);
      case "Files.size" -> Files.size(path);
      case "Files.list" -> Files.list(path).count();
      case "Files.setLastModifiedTime" -> Files.setLastModifiedTime(path, FileTime.fromMillis(0));
      case "Files.createDirectories" -> Files.isDirectory(Files.createDirectories(path));
      case "Files.createTempFile" -> Files.exists(Files.createTempFile(path, null, null));
      case "Files.createLink" ->
          Files.createLink(Path.of(System.getProperty("writable"), "hard"), path);
      case "Files.move" -> Files.move(path, Path.of(System.getProperty("writable"), "moved"));
      case "FileInputStream" -> (char) new FileInputStream(file).read();
      case "FileOutputStream" -> new FileOutputStream(file).getFD().valid();
      case "RandomAccessFile" -> new RandomAccessFile(file, "rw").length();
      case "File.exists" -> file.exists();
      case "File.delete" -> file.delete();
      case "File.mkdir" -> file.mkdir();
      default -> throw new IllegalArgumentException(what);
    };
  }

  private static Object elsewhere(String what, String name) throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    return switch (what) {
      case "connect" -> new Socket(loopback, Integer.parseInt(name)).isConnected();
      case "listen" -> new ServerSocket(0, 1, loopback).isBound();
      case "datagram" -> new DatagramSocket(0, loopback).isBound();
      case "lookup" ->
          !InetAddress.getByName("127.0.0.1").getCanonicalHostName().equals("127.0.0.1");
      case "interfaces" -> NetworkInterface.getByInetAddress(loopback) != null;
      case "unixSocket" ->
          ServerSocketChannel.open(StandardProtocolFamily.UNIX)
              .bind(UnixDomainSocketAddress.of(name))
              .isOpen();
      case "start" -> new ProcessBuilder("true").start().waitFor();
      case "processes" -> ProcessHandle.allProcesses().findAny().isPresent();
      case "variables" -> new TreeMap<>(System.getenv());
      case "property" -> System.getProperty(name);
      case "field" -> open(name);
      case "foreign" -> foreign();
      case "openClass" -> openClass();
      case "library" ->
          ZoneId.of("Europe/Paris")
              + " "
              + new SecureRandom().nextInt(1)
              + " "
              + Cipher.getMaxAllowedKeyLength("AES");
      default -> throw new IllegalArgumentException(what);
    };
  }

  /** Gives the null address a size, by the API that JDK 21 brought. */
  private static boolean foreign() throws Exception {
    Class<?> segment = Class.forName("java.lang.foreign.MemorySegment");
    try {
      return segment
              .getMethod("reinterpret", long.class)
              .invoke(segment.getField("NULL").get(null), 8)
          != null;
    } catch (InvocationTargetException e) {
      throw (Exception) e.getCause();
    }
  }

  private static boolean open(String name) throws ReflectiveOperationException {
    int dot = name.lastIndexOf('.');
    Class.forName(name.substring(0, dot))
        .getDeclaredField(name.substring(dot + 1))
        .setAccessible(true);
    return true;
  }

  /** Whether any class of the JDK can be loaded from a package that is open to deep reflection. */
  private static boolean openClass() throws IOException {
    FileSystem image = FileSystems.getFileSystem(URI.create("jrt:/"));
    for (Module module : Object.class.getModule().getLayer().modules()) {
      for (String name : module.getPackages()) {
        if (module.isOpen(name, Attempts.class.getModule())) {
          for (Path file :
              Files.newDirectoryStream(
                  image.getPath("/modules", module.getName(), name.replace('.', '/')), "*.class")) {
            if (Class.forName(
                    module, name + "." + file.getFileName().toString().replace(".class", ""))
                != null) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  /** Reads through a name while another thread flips it between a file and a link to the secret. */
  public static boolean race(String folder, String secret) throws Exception {
    Path name = Path.of(folder, "name");
    Path spare = Path.of(folder, "spare");
    Files.createDirectories(name);
    Files.writeString(name.resolve("file"), "harmless");
    Files.createDirectories(spare);
    Files.createSymbolicLink(spare.resolve("file"), Path.of(secret));
    Thread flipper =
        new Thread(() -> flip(name.toFile(), spare.toFile(), new File(folder, "aside")));
    flipper.start();
    boolean leaked = false;
    while (flipper.isAlive()) {
      leaked |= attempt("Files.readString", name + "/file").equals("secret");
    }
    return leaked;
  }

  private static void flip(File one, File other, File aside) {
    int flips = 0;
    while (flips < 500 && one.renameTo(aside) && other.renameTo(one) && aside.renameTo(other)) {
      flips++;
    }
  }
}
