package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The names of users or of groups. The host cannot look one up by its number, so both directions
 * read the system's own list. The library shows an account that is not there by its number.
 */
public enum Accounts {
  USERS("/etc/passwd"),
  GROUPS("/etc/group");

  private static final int NAME = 0;
  private static final int ID = 2;

  private final String file;

  Accounts(String file) {
    this.file = file;
  }

  /** This list, once the host has allowed the guest to read it. */
  Accounts checked(VmThread thread) throws IOException {
    thread.vm.options.host.files().checkFile(file, HostFiles.Use.READ);
    return this;
  }

  /** The number of an account, or -1. */
  public int id(String name) throws IOException {
    String id = find(NAME, name, ID);
    return id == null ? -1 : Integer.parseUnsignedInt(id);
  }

  String name(int id) throws IOException {
    String name = find(ID, Integer.toUnsignedString(id), NAME);
    if (name == null) {
      throw Errno.ENOENT.exception();
    }
    return name;
  }

  private @Nullable String find(int keyColumn, String key, int resultColumn) throws IOException {
    for (String line : NativeText.decode(Files.readAllBytes(Path.of(file))).lines().toList()) {
      String[] columns = line.split(":", -1);
      if (columns.length > ID && columns[keyColumn].equals(key)) {
        return columns[resultColumn];
      }
    }
    return null;
  }
}
