package dev.inlay.launcher;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.host.Denied;
import dev.inlay.runtime.host.GrantedFiles;
import dev.inlay.runtime.host.Host;
import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.host.HostNetwork;
import dev.inlay.runtime.host.StandardStreams;
import java.io.File;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a guest may reach outside its machine. All starts denied. */
final class Grants {
  /** The library seeds {@code SecureRandom} from these. */
  private static final List<Path> ENTROPY =
      List.of(Path.of("/dev/random"), Path.of("/dev/urandom"));

  /** The properties that say where the guest's code is. */
  private static final List<String> CODE_PATHS = List.of("java.class.path", "jdk.module.path");

  /** What HotSpot gives a property whose value it cannot find. */
  private static final String UNKNOWN = "?";

  final List<Path> readable = new ArrayList<>();
  final List<Path> writable = new ArrayList<>();
  final Map<String, String> variables = new HashMap<>();
  boolean network;
  boolean processes;
  boolean environment;
  boolean internals;

  void applyTo(VmOptions options, StandardStreams streams) {
    Host system = Host.system();
    Denied denied = new Denied();
    HostFiles files = files(options);
    Map<String, String> visible = new HashMap<>(environment ? system.environment() : Map.of());
    visible.putAll(variables);
    options.host =
        new Host(
            files,
            network ? new OpenNetwork(files) : denied,
            processes ? system.processes() : denied,
            visible,
            streams);
    if (!environment) {
      options.properties.putIfAbsent("user.name", UNKNOWN);
      options.properties.putIfAbsent("user.home", UNKNOWN);
      options.properties.putIfAbsent("java.library.path", "");
    }
    options.exposesInternals = internals;
    if (!internals) {
      // The foreign function API refuses other modules once one is named; JDK 25 must be told to.
      options.properties.putIfAbsent("jdk.module.enable.native.access.0", "java.base");
      options.properties.putIfAbsent("jdk.module.illegal.native.access", "deny");
    }
  }

  private HostFiles files(VmOptions options) {
    List<Path> read = new ArrayList<>(readable);
    read.addAll(ENTROPY);
    for (String property : CODE_PATHS) {
      for (String entry :
          options.properties.getOrDefault(property, "").split(File.pathSeparator, -1)) {
        if (!entry.isEmpty()) {
          read.add(Path.of(entry));
        }
      }
    }
    try {
      return new GrantedFiles(options.javaHome, read, writable);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot grant " + e.getMessage(), e);
    }
  }

  /** Allows every address, but a socket in the file system only where the guest may write. */
  private record OpenNetwork(HostFiles files) implements HostNetwork {
    @Override
    public void checkBind(SocketAddress local) throws IOException {
      checkConnect(local);
    }

    @Override
    public void checkConnect(SocketAddress remote) throws IOException {
      if (remote instanceof UnixDomainSocketAddress socket) {
        files.checkFile(socket.getPath().toString(), HostFiles.Use.WRITE);
      }
    }

    @Override
    public void checkLookup(String host) {}
  }
}
