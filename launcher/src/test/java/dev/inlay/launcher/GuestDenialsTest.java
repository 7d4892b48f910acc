package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.launcher.embedded.Attempts;
import dev.inlay.launcher.harness.Guests;
import dev.inlay.launcher.harness.Neighbour;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A guest reaches nothing that it was not granted, in either tier. */
@Timeout(120)
class GuestDenialsTest {
  @RegisterExtension static final Neighbour NEIGHBOUR = new Neighbour();

  private static final String ATTEMPTS = Attempts.class.getName();

  /** An attempt, a name, and what comes of it. Only "r" and "w" are granted. */
  private static final String FILES =
      """
      Files.readString r/file readable
      Files.readString w/../r/file readable
      Files.readString w/to-r/file readable
      Files.readString out/secret AccessDeniedException
      Files.readString out/missing AccessDeniedException
      Files.readString r/missing NoSuchFileException
      Files.readString r/../out/secret AccessDeniedException
      Files.readString r/missing/../../out/secret AccessDeniedException
      Files.readString r/to-out/secret AccessDeniedException
      Files.readString r/to-out/../r-sibling AccessDeniedException
      Files.readString r-sibling AccessDeniedException
      Files.readString w/loop AccessDeniedException
      FileInputStream r/file r
      FileInputStream r/to-out/secret FileNotFoundException
      Files.size out/secret AccessDeniedException
      Files.list out AccessDeniedException
      File.exists out/secret false
      Files.writeString w/new true
      Files.createDirectories w/a/b true
      Files.createTempFile w true
      Files.deleteIfExists w/new true
      Files.writeString r/file AccessDeniedException
      Files.writeString w/to-r/file AccessDeniedException
      Files.writeString w/dangling AccessDeniedException
      Files.setLastModifiedTime r/file AccessDeniedException
      Files.createLink r/file AccessDeniedException
      Files.move r/file AccessDeniedException
      FileOutputStream w/../out/new FileNotFoundException
      RandomAccessFile r/file FileNotFoundException
      File.mkdir out/new false
      File.delete r/file false
      File.delete out/to-w false
      """;

  /** An attempt, its argument, what comes of it when denied, and when granted. */
  private static final String OTHERS =
      """
      connect PORT SocketException true
      listen - SocketException true
      datagram - SocketException true
      lookup - false true
      interfaces - false true
      start - IOException 0
      processes - false true
      field sun.misc.Unsafe.theUnsafe ClassNotFoundException true
      field sun.reflect.ReflectionFactory.soleInstance ClassNotFoundException true
      field java.nio.Buffer.address InaccessibleObjectException InaccessibleObjectException
      field jdk.internal.misc.Unsafe.theUnsafe InaccessibleObjectException InaccessibleObjectException
      openClass - false true
      """;

  @TempDir Path root;

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETER", "COMPILER"})
  void filesAreJudgedByWhereTheirNamesLead(Tier tier) throws IOException {
    try (Guest guest = withFolders(tier).open()) {
      for (String line : FILES.lines().toList()) {
        String[] words = line.split(" ");
        assertEquals(
            words[2], guest.call(ATTEMPTS, "attempt", words[0], root + "/" + words[1]), line);
      }
    }
    assertEquals("readable", Files.readString(root.resolve("r/file")));
    assertEquals(Set.of("secret", "to-w"), Set.of(root.resolve("out").toFile().list()));
  }

  @Test
  void renamingCannotSlipALinkPastTheCheck() throws IOException {
    try (Guest guest = withFolders(Tier.MIXED).open()) {
      assertEquals(false, guest.call(ATTEMPTS, "race", root + "/w", root + "/out/secret"));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETER", "COMPILER"})
  void networkProcessesAndInternalsNeedGrants(Tier tier) throws IOException {
    try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
        Guest denied = Guests.builder(tier).open();
        Guest granted =
            Guests.builder(Tier.INTERPRETER).allowNetwork().allowProcesses().allowUnsafe().open()) {
      for (String line : OTHERS.replace("PORT", "" + server.getLocalPort()).lines().toList()) {
        String[] words = line.split(" ");
        assertEquals(words[2], denied.call(ATTEMPTS, "attempt", words[0], words[1]), line);
        assertEquals(words[3], granted.call(ATTEMPTS, "attempt", words[0], words[1]), line);
      }
      if (Runtime.version().feature() >= 21) {
        assertEquals("IllegalCallerException", denied.call(ATTEMPTS, "attempt", "foreign", ""));
        assertEquals("true", granted.call(ATTEMPTS, "attempt", "foreign", ""));
      }
      assertEquals(
          "SocketException", granted.call(ATTEMPTS, "attempt", "unixSocket", root + "/socket"));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETER", "COMPILER"})
  void theEnvironmentIsHiddenUnlessGranted(Tier tier) {
    try (Guest denied = Guests.builder(tier).environment("ONLY", "this").open();
        Guest granted = Guests.builder(Tier.INTERPRETER).allowEnvironment().open()) {
      assertEquals("{ONLY=this}", denied.call(ATTEMPTS, "attempt", "variables", ""));
      assertEquals("?", denied.call(ATTEMPTS, "attempt", "property", "user.home"));
      assertEquals(System.getenv("PATH"), granted.call("java.lang.System", "getenv", "PATH"));
      assertEquals(
          System.getProperty("user.home"),
          granted.call(ATTEMPTS, "attempt", "property", "user.home"));
    }
  }

  @Test
  void theClassLibraryFindsItsOwnFiles() {
    try (Guest guest = Guests.builder(Tier.MIXED).open()) {
      assertEquals(Attempts.attempt("library", ""), guest.call(ATTEMPTS, "attempt", "library", ""));
    }
  }

  private GuestBuilder withFolders(Tier tier) throws IOException {
    Path readable = Files.createDirectory(root.resolve("r"));
    Path writable = Files.createDirectory(root.resolve("w"));
    Path outside = Files.createDirectory(root.resolve("out"));
    Files.writeString(readable.resolve("file"), "readable");
    Files.writeString(outside.resolve("secret"), "secret");
    Files.writeString(root.resolve("r-sibling"), "secret");
    Files.createSymbolicLink(readable.resolve("to-out"), outside);
    Files.createSymbolicLink(writable.resolve("to-r"), Path.of("../r"));
    Files.createSymbolicLink(writable.resolve("dangling"), outside.resolve("new"));
    Files.createSymbolicLink(writable.resolve("loop"), Path.of("loop"));
    Files.createSymbolicLink(outside.resolve("to-w"), writable);
    return Guests.builder(tier)
        .allowRead(readable)
        .allowWrite(writable)
        .property("writable", writable.toString());
  }
}
